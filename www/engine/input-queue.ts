import { lua } from "./lua.ts";

/** Asked once, when it is the input's turn, and only while Lua is missing. */
type NeedsLua = () => boolean;

interface Input {
  needsLua: NeedsLua;
  give: () => void;
}

const never: NeedsLua = () => false;
const always: NeedsLua = () => true;

/** Keeps an engine's inputs in order while Lua downloads, so that what happens does not depend on the network. */
export class InputQueue {
  /** Told when inputs that had to wait have been given. */
  onRelease: (() => void) | undefined;
  #waiting: Input[] | undefined;

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** Gives an input now if it can be, and otherwise in its turn. */
  inTurn<Result>(give: () => Result, needsLua = never): Result | Promise<Result> {
    if (!this.#waiting && (lua.isLoaded || !needsLua())) return give();
    return new Promise((resolve, reject) => {
      const settle = () => {
        try {
          resolve(give());
        } catch (error) {
          reject(error);
        }
      };
      if (this.#waiting) this.#waiting.push({ needsLua, give: settle });
      else void this.#waitFor({ needsLua: always, give: settle });
    });
  }

  /** The same for an input that nobody awaits. */
  post(give: () => void, needsLua = never): void {
    unawaited(this.inTurn(give, needsLua));
  }

  /** Lets what waits run into the disposed engine at once, so that its callers hear of it. */
  abandon(): void {
    for (const { give } of this.#waiting?.splice(0) ?? []) give();
  }

  async #waitFor(first: Input): Promise<void> {
    const waiting = [first];
    this.#waiting = waiting;
    for (const input of waiting) {
      if (!lua.isLoaded && asksForLua(input)) await lua.load();
      if (waiting.length === 0) break;
      const { give } = input;
      input.give = () => {};
      give();
    }
    this.#waiting = undefined;
    this.onRelease?.();
  }
}

/** An input that cannot even be read will say so when it is given. */
function asksForLua({ needsLua }: Input): boolean {
  try {
    return needsLua();
  } catch {
    return false;
  }
}

/** An input that fails late, because the engine was disposed meanwhile, has nobody to tell. */
export function unawaited(given: unknown): void {
  if (given instanceof Promise) given.catch(() => {});
}
