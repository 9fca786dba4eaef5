import type { Square } from "./api";

// An event is seven numbers, in this order.
const [KIND, X, Y, PARENT_X, PARENT_Y, G, H, SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];
const EXPANDED = 2;

export interface SearchNode extends Square {
  expanded: boolean;
  g: number;
  h: number;
}

/** Where a jump from x,y turns from its diagonal. */
function bend(x: number, y: number, [toX, toY]: number[]): [number, number] {
  const steps = Math.min(Math.abs(toX - x), Math.abs(toY - y));
  return [x + steps * Math.sign(toX - x), y + steps * Math.sign(toY - y)];
}

/** A recorded search. One step expands a node and generates its neighbours. */
export class Trace {
  /** Where each step's events begin. */
  private readonly starts: number[] = [];

  /** With `jumps`, a node lies some diagonal steps and then some straight ones from its parent. */
  constructor(
    private readonly events: Float64Array,
    private readonly jumps: boolean,
  ) {
    for (let at = 0; at < events.length; at += SIZE) {
      if (events[at + KIND] === EXPANDED) this.starts.push(at);
    }
  }

  get steps(): number {
    return this.starts.length;
  }

  /** Passes the events of the first steps, oldest first, so that a square's last is its state. */
  replay(
    steps: number,
    visit: (x: number, y: number, expanded: boolean, at: number) => void,
  ): void {
    const { events } = this;
    for (let at = 0, end = this.end(steps); at < end; at += SIZE) {
      visit(events[at + X], events[at + Y], events[at + KIND] === EXPANDED, at);
    }
  }

  node(at: number): SearchNode {
    const event = this.events.subarray(at, at + SIZE);
    return {
      x: event[X],
      y: event[Y],
      expanded: event[KIND] === EXPANDED,
      g: event[G],
      h: event[H],
    };
  }

  /** Each event of a square in the first steps, oldest first. */
  eventsOn({ x, y }: Square, steps: number): SearchNode[] {
    const events: SearchNode[] = [];
    this.replay(steps, (eventX, eventY, _, at) => {
      if (eventX === x && eventY === y) events.push(this.node(at));
    });
    return events;
  }

  /** How often a node has joined the frontier after some steps. */
  generated(steps: number): number {
    let count = 0;
    for (let at = this.end(steps) - SIZE; at >= 0; at -= SIZE) {
      if (this.events[at + KIND] !== EXPANDED) count++;
    }
    return count;
  }

  /** x and y of each square, from the one expanded in this step back to the start. */
  branch(step: number): number[] {
    const { events } = this;
    const path: number[] = [];
    if (step < 1 || step > this.steps) return path;
    let [x, y] = events.subarray(this.starts[step - 1] + X);
    for (let earlier = step - 1; earlier >= 0; earlier--) {
      const at = this.starts[earlier];
      if (events[at + X] !== x || events[at + Y] !== y) continue;
      if (this.jumps && path.length > 0) path.push(...bend(x, y, path.slice(-2)));
      path.push(x, y);
      [x, y] = [events[at + PARENT_X], events[at + PARENT_Y]];
    }
    return path;
  }

  private end(steps: number): number {
    return steps < this.steps ? this.starts[steps] : this.events.length;
  }
}
