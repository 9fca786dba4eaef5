import { useSignalEffect } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { download } from "../state/files";
import { experiment } from "../state/trial";
import { Button } from "../ui/controls";
import { statusOf } from "../ui/JobStatus";
import { useSize } from "../ui/use-size";
import { type Measure, MEASURES, scatter, scatterFile } from "./scatter";

export function PlotCard({ measure }: { measure: Measure }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  useSignalEffect(() => {
    const [results, [width, height]] = [experiment.result.value, size.value];
    if (results && width > 0)
      holder.current?.replaceChildren(scatter(results, measure, width, height));
  });

  const { title } = MEASURES[measure];
  const results = experiment.result.value;
  const current = experiment.state.value === "idle" && !experiment.error.value;
  const gaveUp = results?.points.filter((point) => point.length < 0).length ?? 0;
  return (
    <section class="card plot" aria-label={title} aria-busy={!current}>
      <header>
        <h2>{title}</h2>
        {measure === "expanded" && statusOf(experiment, "Solving")}
        {results && current && (
          <div class="downloads">
            <Button
              icon={Download}
              label="SVG"
              onClick={() =>
                download(`${measure}.svg`, "image/svg+xml", scatterFile(results, measure))
              }
            />
            <Button
              icon={Download}
              label="CSV"
              onClick={() => download("results.csv", "text/csv", results.csv)}
            />
          </div>
        )}
      </header>
      <div class="drawing" ref={holder} />
      {gaveUp > 0 && <p class="caveat">{gaveUp} searches hit their budget and are left out.</p>}
    </section>
  );
}
