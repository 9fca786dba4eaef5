import { batch, computed, effect, signal } from "@preact/signals";
import type { Method, Request, Result } from "./api";
import { Engine, messageOf } from "./engine";

/** After this long a call shows as slow, and offers to be cancelled. */
const SLOW_MS = 400;
/** After this long a newer request stops a call instead of waiting for it. */
const PATIENCE_MS = 1500;

/** One question that keeps changing. Only its newest form waits for the worker. */
export class Job<M extends Method> {
  /** The latest answer. It stays while the next is worked out, and through an error. */
  readonly result = signal<Result<M>>();
  readonly error = signal<string>();
  readonly state = signal<"idle" | "running" | "slow" | "cancelled">("idle");
  readonly progress = signal(0);
  readonly busy = computed(() => this.state.value === "running" || this.state.value === "slow");
  /** The answer to the newest request, if there is one yet. */
  readonly current = computed(() =>
    this.state.value === "idle" && !this.error.value ? this.result.value : undefined,
  );

  private readonly engine = new Engine();
  private newest?: Request<M>;
  private running?: Request<M>;
  /** What the call under way has settled, if it says. */
  private soFar?: Result<M>;
  private overdue = false;
  private timers: number[] = [];

  constructor(private readonly method: M) {
    this.engine.onProgress = (share, soFar) => {
      this.progress.value = share;
      this.soFar = soFar as Result<M> | undefined;
    };
  }

  ask(request: Request<M>): void {
    this.newest = request;
    if (this.running === undefined) this.start(request);
    else if (this.overdue) this.restart();
  }

  /** Waits for the newest request. Gives nothing if that is refused or cancelled. */
  outcome(): Promise<Result<M> | undefined> {
    if (this.state.value === "cancelled") this.restart();
    return new Promise((resolve) => {
      const stop = effect(() => {
        if (this.busy.value) return;
        resolve(this.current.value);
        queueMicrotask(() => stop());
      });
    });
  }

  cancel(): void {
    if (this.running === undefined) return;
    this.engine.stop();
    this.settle("cancelled");
  }

  /** Drops the question and its answer. */
  forget(): void {
    batch(() => {
      this.cancel();
      this.newest = this.result.value = this.error.value = undefined;
    });
  }

  /** Ends the call under way with what it has settled, or else as if the library had refused it. */
  giveUp(message: string): void {
    this.engine.stop();
    this.finish(this.soFar, this.soFar ? undefined : message);
  }

  restart(): void {
    batch(() => {
      this.cancel();
      if (this.newest !== undefined) this.start(this.newest);
    });
  }

  private start(request: Request<M>): void {
    this.running = request;
    this.soFar = undefined;
    this.overdue = false;
    this.state.value = "running";
    this.progress.value = 0;
    this.timers = [
      window.setTimeout(() => (this.state.value = "slow"), SLOW_MS),
      window.setTimeout(() => {
        this.overdue = true;
        if (this.newest !== request) this.restart();
      }, PATIENCE_MS),
    ];
    this.engine.call(this.method, request).then(
      (result) => {
        this.finish(result, undefined);
      },
      (error: unknown) => {
        this.finish(this.result.peek(), messageOf(error));
      },
    );
  }

  private finish(result: Result<M> | undefined, error: string | undefined): void {
    const next = this.newest === this.running ? undefined : this.newest;
    batch(() => {
      this.result.value = result;
      this.error.value = error;
      this.settle("idle");
      if (next !== undefined) this.start(next);
    });
  }

  private settle(state: "idle" | "cancelled"): void {
    this.timers.forEach((timer) => {
      clearTimeout(timer);
    });
    this.running = undefined;
    this.state.value = state;
  }
}
