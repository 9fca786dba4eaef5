import { type Call, type Method, Refusal, type Reply, type Request, type Result } from "./api";
import { code } from "./library";
// Inlined, so that a stopped worker can be replaced without the network.
import LibraryWorker from "./worker?worker&inline";

interface Waiter {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The library in a worker of its own, which starts at the first call. */
export class Engine {
  onProgress?: (share: number, soFar: unknown) => void;
  private worker?: Worker;
  private waiting: Waiter[] = [];

  /** Rejects with the library's message. */
  call<M extends Method>(method: M, request: Request<M>): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage({ code, method, request } satisfies Call);
      this.waiting.push({ resolve, reject });
    });
  }

  /** Ends the worker at once. Calls under way are never answered. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }

  private start(): Worker {
    const worker = new LibraryWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if ("progress" in data) this.onProgress?.(data.progress, data.soFar);
      else if ("error" in data) this.waiting.shift()?.reject(new Refusal(data.error, data.options));
      else this.waiting.shift()?.resolve(data.result);
    };
    worker.onerror = () => {
      const error = new Error("this browser cannot run the library; try a newer one");
      for (const waiter of this.waiting) waiter.reject(error);
      this.stop();
    };
    return worker;
  }
}

/** For calls that end soon: reading, writing and generating. */
export const errands = new Engine();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
