import type { Time, TimelineView } from "../wasm/listscope.js";

/** The share of the window that stays free ahead of the playhead, as it pushes the window along. */
const MARGIN = 0.06;
const SHORTEST_MS = 1000;
const TICK_PX = 64;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

/** The stretch of time that the lanes show, laid over their width. */
export class Scale {
  from: Time = 0;
  length = SHORTEST_MS;
  width = 0;

  get to(): Time {
    return this.from + this.length;
  }

  /** Moves no further than it must to keep `now` in view. An infinite `span` shows everything. */
  follow(now: Time, { start, end }: TimelineView, span: number): void {
    this.length = span === Infinity ? Math.max(SHORTEST_MS, (end - start) / (1 - MARGIN)) : span;
    const margin = this.length * MARGIN;
    const from = Math.max(now + margin - this.length, Math.min(this.from, now - margin));
    this.from = Math.max(start, Math.min(from, end + margin - this.length));
  }

  x(time: Time): number {
    return ((time - this.from) / this.length) * this.width;
  }

  time(x: number): Time {
    return this.from + (x / this.width) * this.length;
  }

  /** Round times since `origin`, far enough apart for their labels. */
  ticks(origin: Time): Time[] {
    const least = (this.length * TICK_PX) / this.width / 1000;
    const gap = 1000 * (TICK_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 3600) * 3600);
    const first = origin + Math.ceil((this.from - origin) / gap) * gap;
    return Array.from({ length: Math.ceil((this.to - first) / gap) }, (_, place) => first + place * gap);
  }
}
