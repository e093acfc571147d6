// What an engine and its clients share: the wasm object while it lives, and the calls that wait for a late reply.

import type { Core, Reply } from "../wasm/listscope.js";
import { type Hold, holdOf, unawaited } from "./hold.ts";
import { Inbox } from "./inbox.ts";

type Settle = (reply: Reply<Uint8Array>) => void;

/** A queue that hands out its oldest item without moving the others. */
interface Waiting {
  settlers: Map<number, Settle>;
  served: number;
}

const DISPOSED = "the engine has been disposed";

export class Link {
  readonly inbox = new Inbox();
  readonly #hold: Hold;
  #core: Core | undefined;
  readonly #onChange: (() => void) | undefined;
  readonly #waiting = new Map<number, Waiting>();

  constructor(core: Core, onChange: (() => void) | undefined) {
    this.#core = core;
    this.#onChange = onChange;
    this.#hold = holdOf(core);
    // The tickets of pastes that waited are handed out by promises, which must settle first.
    this.#hold.onRelease = onChange && (() => queueMicrotask(onChange));
    core.onLateReply(settlerOf(this.#waiting));
  }

  get disposed(): boolean {
    return this.#core === undefined;
  }

  /** Any input would have to wait now. */
  get isHeld(): boolean {
    return this.#hold.isOn;
  }

  look(): Core {
    if (!this.#core) throw new Error(DISPOSED);
    return this.#core;
  }

  /** Gives the core an input: at once, unless Lua has to be downloaded first, for it or for one before it. */
  inTurn<Result>(give: (core: Core) => Result, needsLua?: (core: Core) => boolean): Result | Promise<Result> {
    const core = this.look();
    return this.#hold.inTurn(() => give(this.use()), needsLua && (() => needsLua(core)));
  }

  /** The same for an input that nobody awaits. */
  post(give: (core: Core) => void, needsLua?: (core: Core) => boolean): void {
    unawaited(this.inTurn(give, needsLua));
  }

  /** The core, for something that may change it, and that cannot have to wait. */
  use(): Core {
    const core = this.look();
    if (this.#onChange) queueMicrotask(this.#onChange);
    return core;
  }

  /** A connection's next late reply that nobody has asked for yet. */
  lateReply(connection: number): Promise<Reply<Uint8Array>> {
    const waiting: Waiting = this.#waiting.get(connection) ?? { settlers: new Map(), served: 0 };
    this.#waiting.set(connection, waiting);
    return new Promise((resolve, reject) => {
      const place = waiting.served + waiting.settlers.size;
      waiting.settlers.set(place, (reply) => (reply instanceof Error ? reject(reply) : resolve(reply)));
    });
  }

  dispose(): void {
    this.#core?.free();
    this.#core = undefined;
    this.#hold.abandon();
    for (const { settlers } of this.#waiting.values()) {
      for (const settle of settlers.values()) settle(new Error(DISPOSED));
    }
    this.#waiting.clear();
  }
}

/** Stands outside the class so that the core holds no reference to itself, and can be collected when forgotten. */
function settlerOf(connections: Map<number, Waiting>) {
  return (connection: number, reply: Reply<Uint8Array>) => {
    const waiting = connections.get(connection);
    if (!waiting) return;
    waiting.settlers.get(waiting.served)?.(reply);
    waiting.settlers.delete(waiting.served++);
    if (waiting.settlers.size === 0) connections.delete(connection);
  };
}
