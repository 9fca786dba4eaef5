import { signal, useComputed, useSignalEffect } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Experiment } from "../engine/api";
import { download } from "../state/files";
import { complain } from "../state/notice";
import { experiment } from "../state/trial";
import { withFields } from "../state/typing";
import { Button } from "../ui/controls";
import { JobStatus } from "../ui/JobStatus";
import { useSize } from "../ui/use-size";
import { leftOut, type Measure, MEASURES, scatter, scatterFile } from "./scatter";

/** The files that have been asked for, and wait for the experiment to end. */
const awaited = signal<string[]>([]);

/** Of the experiment that the fields show, even if it has only now begun. */
const saving = (name: string, type: string, write: (results: Experiment) => string) =>
  withFields(() => {
    if (awaited.value.includes(name)) return;
    awaited.value = [...awaited.value, name];
    void experiment.outcome().then((results) => {
      awaited.value = awaited.value.filter((other) => other !== name);
      if (results) download(name, type, write(results));
      else if (experiment.error.value) complain(`there is no ${name}: ${experiment.error.value}`);
    });
  });

export function PlotCard({ measure }: { measure: Measure }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  const shown = useComputed(() => (experiment.error.value ? undefined : experiment.result.value));
  useSignalEffect(() => {
    const [results, [width, height]] = [shown.value, size.value];
    const plots = results && width > 0 ? [scatter(results, measure, width, height)] : [];
    holder.current?.replaceChildren(...plots);
  });

  const { title } = MEASURES[measure];
  const warning = shown.value && leftOut(shown.value);
  return (
    <section class="card plot" aria-label={title} aria-busy={experiment.state.value !== "idle"}>
      <header>
        <h2>{title}</h2>
        <div class="downloads">
          <Button
            icon={Download}
            label="SVG"
            onClick={saving(`${measure}.svg`, "image/svg+xml", (results) =>
              scatterFile(results, measure),
            )}
          />
          <Button
            icon={Download}
            label="CSV"
            onClick={saving("results.csv", "text/csv", (results) => results.csv)}
          />
        </div>
      </header>
      <div class="drawing" ref={holder} />
      {warning && <p class="caveat">{warning}</p>}
      <div class="messages">
        {experiment.state.value === "slow" && awaited.value.length > 0 && (
          <p role="status">{awaited.value.join(" and ")} will download when this is done.</p>
        )}
        {measure === "expanded" && <JobStatus job={experiment} doing="Solving" />}
      </div>
    </section>
  );
}
