// Checks the user's formula, and runs the experiment on it, while its tab is in view.

import { effect } from "@preact/signals";
import type { Trial } from "../engine/api";
import { Job } from "../engine/job";
import { tab, trial } from "./scene";

export const check = new Job("checkFormula");
export const experiment = new Job("experiment");

export function startTrials(): void {
  let asked: Trial | undefined;
  effect(() => {
    const request = trial.value;
    if (tab.value !== "heuristic" || request === asked) return;
    asked = request;
    check.ask(request);
    experiment.cancel();
    experiment.ask(request);
  });
}
