import { RotateCw, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Method } from "../engine/api";
import type { Job } from "../engine/job";
import { Button } from "./controls";

/** What stands in for a job's answer while it is slow, cancelled or refused; otherwise nothing. */
export function statusOf<M extends Method>(job: Job<M>, doing: string): JSX.Element | undefined {
  if (job.state.value === "slow") {
    return (
      <div class="status">
        <span>{doing}</span>
        <progress
          aria-label={doing}
          {...(job.progress.value > 0 && { value: job.progress.value })}
        />
        <Button icon={X} label="Cancel" onClick={() => job.cancel()} />
      </div>
    );
  }
  if (job.state.value === "cancelled") {
    return (
      <div class="status">
        <span>Cancelled</span>
        <Button icon={RotateCw} label="Run again" onClick={() => job.restart()} />
      </div>
    );
  }
  return job.error.value ? (
    <p class="error" role="alert">
      {job.error.value}
    </p>
  ) : undefined;
}
