// Takes the player through the searches in view, and downloads what the panes show as a GIF.

import { signal } from "@preact/signals";
import { palette } from "../board/palette";
import { surfaceOf } from "../board/pane-surface";
import { clamp } from "../board/viewport";
import { count } from "../format";
import { download } from "../state/files";
import { note } from "../state/notice";
import {
  awaitSteps,
  countsSoFar,
  keepingPlace,
  lengths,
  SECONDS_A_SEARCH,
  seek,
} from "../state/playback";
import { scene, tab } from "../state/scene";
import { type Pane, panes, searches } from "../state/searches";
import { views } from "../state/views";
import { NO_ROUTE, titleOf } from "../ui/words";
import { Frame } from "./frame";
import { Gif } from "./gif";

/** Besides the first, in which no step has been taken. */
const MAX_FRAMES = 100;
const [LEAST_SECONDS, MOST_SECONDS, LAST_SECONDS] = [0.06, 0.3, 2];

/** Stands for the recording under way, which stops once this holds anything else. */
export const recording = signal<object>();

/** As in the player, each search gets an equal share, so that a short one is not over at once. */
function stepsToShow(ends: number[]): number[] {
  const frames = Math.floor(MAX_FRAMES / ends.length);
  const steps = ends.flatMap((end, index) => {
    const from = index === 0 ? 0 : ends[index - 1];
    return Array.from(
      { length: frames },
      (_, n) => from + Math.ceil(((end - from) * (n + 1)) / frames),
    );
  });
  return [...new Set([0, ...steps])];
}

function figuresOf(pane: Pane): string {
  const answer = pane.answer.value;
  if (!answer) return "No answer";
  const soFar = countsSoFar(pane);
  if (soFar) return `expanded ${count(soFar.expanded)}`;
  const figures = [
    `expanded ${count(answer.expanded)}`,
    answer.status === "found" ? `cost ${answer.cost}` : NO_ROUTE[answer.status],
  ];
  if (answer.cheapest === "no") figures.push("not the cheapest");
  if (answer.cut) figures.push(`first ${count(pane.trace.value?.steps ?? 0)} steps shown`);
  return figures.join(" · ");
}

/** All that must stay the same from the first frame to the last. */
const whatIsShown = () => [scene.value, views[tab.value].viewport, palette.value];

async function record(isWanted: () => boolean): Promise<void> {
  const { viewport } = views[tab.value];
  const ends = [...new Set(lengths.value)].filter((end) => end > 0).sort((a, b) => a - b);
  if (!viewport || ends.length === 0) return;
  const steps = stepsToShow(ends);
  const seconds = clamp(
    (SECONDS_A_SEARCH * ends.length) / steps.length,
    LEAST_SECONDS,
    MOST_SECONDS,
  );
  const frame = new Frame(
    panes.value.map((pane, index) => ({
      surface: surfaceOf(pane, index),
      caption: () => [titleOf(searches.value[index], pane.answer.value).join(" "), figuresOf(pane)],
    })),
    viewport,
  );

  const gif = new Gif();
  const atFirst = whatIsShown();
  for (const step of steps) {
    if (!isWanted()) return;
    if (whatIsShown().some((part, index) => part !== atFirst[index])) {
      note("The board changed, so the GIF was not finished.");
      return;
    }
    seek(step);
    gif.add(frame.draw(), step === steps.at(-1) ? LAST_SECONDS : seconds);
    await new Promise((next) => setTimeout(next));
  }
  download("search.gif", "image/gif", gif.finish());
}

export async function downloadAnimation(): Promise<void> {
  const own = (recording.value = {});
  const isWanted = () => recording.value === own;
  try {
    await awaitSteps();
    if (isWanted() && tab.value !== "heuristic") await keepingPlace(() => record(isWanted));
  } finally {
    if (isWanted()) recording.value = undefined;
  }
}

export function cancelAnimation(): void {
  recording.value = undefined;
}
