// The shortest route at any angle, which is drawn beside the piece's own when the user asks for it.

import { computed, effect } from "@preact/signals";
import { Job } from "../engine/job";
import { whyNotAnyAngle } from "./conflicts";
import { isAnyAngle, mazeQuery, terrainIdentity } from "./maze";
import { anyAngle, tab } from "./scene";
import { Pane } from "./searches";

export const atAnyAngle = new Pane(new Job("solveMaze"));

/** A piece that moves at any angle has no second route to be compared with. */
export const isCompared = computed(
  () => tab.value === "maze" && anyAngle.value && !isAnyAngle.value,
);

export function startAnyAngle(): void {
  effect(() => {
    const { job } = atAnyAngle;
    if (!isCompared.value || whyNotAnyAngle()) {
      job.forget();
      return;
    }
    job.ask({
      ...mazeQuery.value,
      moves: "any",
      identity: terrainIdentity.value,
      search: { algorithm: "auto" },
      // Its time is not shown, so one run is enough.
      dragging: true,
    });
  });
}
