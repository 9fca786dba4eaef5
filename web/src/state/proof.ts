// Proves the user's formula for every square, when asked to.

import { batch, computed, effect, signal } from "@preact/signals";
import { Job } from "../engine/job";
import { trial } from "./scene";
import { draft } from "./trial";

/** As in the program. The library cannot keep the time itself here, since it has no threads. */
const SECONDS = 20;

export const prover = new Job("proveFormula");

const claim = computed(() => `${trial.value.moves} ${trial.value.formula}`);
const askedClaim = signal<string>();

/** Whether the prover's answer, or its state, is of the piece and formula that the fields show. */
export const isAsked = computed(
  () => draft.value === undefined && askedClaim.value === claim.value,
);

/** What the prover left undecided was only checked in a range, and so holds only for that range. */
export const proof = computed(() => {
  const found = isAsked.value ? prover.current.value : undefined;
  const isDecided = found?.admissible !== undefined && found.consistent !== undefined;
  return isDecided || found?.trial.range === trial.value.range ? found : undefined;
});

export function prove(): void {
  batch(() => {
    askedClaim.value = claim.value;
    prover.cancel();
    prover.ask(trial.value);
  });
}

export function startProver(): void {
  claim.subscribe(() => prover.cancel());
  effect(() => {
    if (prover.state.value !== "slow") return;
    const timer = setTimeout(() => {
      prover.giveUp(`undecided: no proof was found in ${SECONDS} seconds; simplify the formula`);
    }, SECONDS * 1000);
    return () => clearTimeout(timer);
  });
}
