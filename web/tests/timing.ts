// No test may depend on how fast the machine is. So the page's timeouts fire only when a test lets
// time pass, and a computation is long only because a test holds back its answer.

export interface Timing {
  /** Fires the timeouts that fall due within this time. */
  pass(seconds: number): void;
  /** From now on, such a call gets no further than its first report of progress. */
  hold(method: string): void;
  release(): void;
  /** Waits until every call is answered or held, and the page has drawn what came of it. */
  settled(): Promise<void>;
}

declare global {
  const timing: Timing;
}

/** Runs in the page, before the page's own code. */
export function installTiming(): void {
  /** Shorter timeouts are Preact's, and only put off drawing. */
  const LONG_MS = 200;
  /** A change is drawn within two frames, and drawing may then call a worker. */
  const QUIET_FRAMES = 3;

  const { setTimeout, clearTimeout, requestAnimationFrame } = window;
  const timeouts = new Map<number, { due: number; fire: () => void }>();
  let now = 0;
  Object.assign(window, {
    setTimeout(fire: () => void, ms = 0) {
      if (ms < LONG_MS) return setTimeout(fire, ms);
      const id = setTimeout(() => undefined);
      timeouts.set(id, { due: now + ms, fire });
      return id;
    },
    clearTimeout(id: number) {
      timeouts.delete(id);
      clearTimeout(id);
    },
  });

  const workers = new Set<WatchedWorker>();
  let heldMethod: string | undefined;

  class WatchedWorker extends Worker {
    unanswered = 0;
    /** While its call is held: whether it has sent anything, and what the page has not seen. */
    held?: { hasSent: boolean; events: MessageEvent[] };

    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      workers.add(this);
      this.addEventListener("message", (event) => {
        const isProgress = "progress" in event.data;
        if (!isProgress) this.unanswered--;
        if (!this.held) return;
        if (this.held.hasSent || !isProgress) {
          event.stopImmediatePropagation();
          this.held.events.push(event);
        }
        this.held.hasSent = true;
      });
    }

    postMessage(call: { method: string }) {
      this.unanswered++;
      if (call.method === heldMethod) this.held = { hasSent: false, events: [] };
      super.postMessage(call);
    }

    terminate() {
      workers.delete(this);
      super.terminate();
    }
  }

  const timing: Timing = {
    pass(seconds) {
      now += 1000 * seconds;
      for (const [id, { due, fire }] of timeouts) {
        if (due <= now && timeouts.delete(id)) fire();
      }
    },
    hold(method) {
      heldMethod = method;
    },
    release() {
      heldMethod = undefined;
      for (const worker of workers) {
        const events = worker.held?.events ?? [];
        worker.held = undefined;
        for (const event of events) worker.onmessage?.(event);
      }
    },
    async settled() {
      for (let quiet = 0; quiet < QUIET_FRAMES; quiet++) {
        await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
        if ([...workers].some(({ unanswered, held }) => unanswered && !held?.hasSent)) quiet = -1;
      }
    },
  };
  Object.assign(window, { Worker: WatchedWorker, timing });
}
