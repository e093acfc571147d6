// The panels that stay closed until they have something to say, or the reader opens them.

import type { Frame } from "../wasm/listscope.js";

interface Optional {
  /** How many things it has to show. It opens when the first one comes, if there is room. */
  count(frame: Frame): number;
  /** While this holds, it is of use even with a count of 0. */
  isUseful?(frame: Frame): boolean;
  /** While this holds, the reader cannot do without it. It opens whatever the room. */
  isNeeded?(frame: Frame): boolean;
  /** Whether its button shows the count. */
  showsCount: boolean;
}

const isServed = ({ timeline }: Frame) => timeline.following;

const OPTIONAL = {
  timeline: {
    count: ({ sims }) => sims.length,
    isUseful: isServed,
    isNeeded: ({ timeline }) => timeline.speed === 0,
    showsCount: false,
  },
  clients: { count: ({ sims }) => sims.length, showsCount: true },
  findings: { count: ({ findings }) => findings, isUseful: isServed, showsCount: true },
} satisfies Record<string, Optional>;

export type OptionalName = keyof typeof OPTIONAL;

export class OptionalPanel {
  readonly name: OptionalName;
  readonly #rules: Optional;
  #count = 0;
  #hadNews = false;
  #wasNeeded = false;
  #hasOpenedItself = false;
  /** What the reader asked for, which outlasts a reset. */
  #chosen: boolean | undefined;

  static all(): OptionalPanel[] {
    return (Object.keys(OPTIONAL) as OptionalName[]).map((name) => new OptionalPanel(name));
  }

  constructor(name: OptionalName) {
    this.name = name;
    this.#rules = OPTIONAL[name];
  }

  get isOpen(): boolean {
    return this.#chosen ?? this.#hasOpenedItself;
  }

  get badge(): number {
    return this.#rules.showsCount ? this.#count : 0;
  }

  toggle(): void {
    this.#chosen = !this.isOpen;
  }

  /** Only a reset closes it again, so that it does not go from under the reader's hand. */
  follow(frame: Frame, hasRoom: () => boolean): void {
    if (frame.lines.some(({ kind }) => kind === "reset")) {
      this.#hasOpenedItself = this.#hadNews = this.#wasNeeded = false;
    }
    this.#count = this.#rules.count(frame);
    const hasNews = this.#count > 0 || (this.#rules.isUseful?.(frame) ?? false);
    const isNeeded = this.#rules.isNeeded?.(frame) ?? false;
    if (hasNews && !this.#hadNews && hasRoom()) this.#hasOpenedItself = true;
    if (isNeeded && !this.#wasNeeded) {
      this.#hasOpenedItself = true;
      this.#chosen ||= undefined;
    }
    this.#hadNews = hasNews;
    this.#wasNeeded = isNeeded;
  }
}
