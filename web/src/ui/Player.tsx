import { ChevronFirst, ChevronLeft, ChevronRight, Film, Pause, Play, X } from "lucide-preact";
import type { JSX } from "preact";
import { cancelAnimation, downloadAnimation, recording } from "../animation/recorder";
import { count } from "../format";
import { complain } from "../state/notice";
import {
  lastStep,
  playing,
  seek,
  speed,
  SPEEDS,
  step,
  stepBy,
  togglePlaying,
  whyNoSteps,
} from "../state/playback";
import { withFields } from "../state/typing";
import { IconButton, Select } from "./controls";

export function Player(): JSX.Element {
  const last = lastStep.value;
  const isRecording = recording.value !== undefined;
  const idle = isRecording || whyNoSteps.value !== undefined;
  const place =
    last > 0 ? `${count(step.value)} / ${count(last)}` : (whyNoSteps.value ?? "Play to watch");
  return (
    <div class="card player" role="group" aria-label="Watch the search">
      <IconButton
        idle={idle}
        class="primary"
        icon={playing.value ? Pause : Play}
        label={playing.value ? "Pause" : "Play"}
        onClick={playing.value ? togglePlaying : withFields(togglePlaying)}
      />
      <IconButton
        idle={idle}
        icon={ChevronFirst}
        label="Rewind"
        onClick={withFields(() => seek(0))}
      />
      <IconButton
        idle={idle}
        icon={ChevronLeft}
        label="Step back"
        onClick={withFields(() => void stepBy(-1))}
      />
      <IconButton
        idle={idle}
        icon={ChevronRight}
        label="Step forward"
        onClick={withFields(() => void stepBy(1))}
      />
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={step.value}
        disabled={last === 0 || isRecording}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="position">{isRecording ? "Making a GIF…" : place}</span>
      <Select
        label="Speed"
        value={String(speed.value ?? "")}
        options={[
          ["", "to suit"],
          ...SPEEDS.map((rate) => [`${rate}`, `${count(rate)}/s`] as const),
        ]}
        onChange={(next) => (speed.value = Number(next) || undefined)}
      />
      <IconButton
        idle={idle && !isRecording}
        class="record"
        icon={isRecording ? X : Film}
        label={isRecording ? "Cancel the GIF" : "Download as a GIF"}
        onClick={
          isRecording ? cancelAnimation : withFields(() => void downloadAnimation().catch(complain))
        }
      />
    </div>
  );
}
