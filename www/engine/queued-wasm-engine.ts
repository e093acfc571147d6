import { transcriptNeedsLua, WasmEngine } from "../wasm/listscope.js";
import { queueOf, unawaited } from "./input-queue.ts";

/** The page's inputs that bring no script, and return nothing. */
const PLAIN_INPUTS = [
  "cancel",
  "hurry",
  "interrupt",
  "replay",
  "resend",
  "reset",
  "resume",
  "seekBeat",
  "seekTime",
  "setSpeed",
  "showEscapes",
  "showSimulated",
  "startLesson",
  "stepBack",
  "stepForward",
  "undoReset",
  "watch",
] as const;

/** For a page, which need not know that Lua may have to be downloaded first. Programs reach the queue through `EngineHandle`. */
export class QueuedWasmEngine extends WasmEngine {
  readonly #queue = queueOf(this);
  /** The numbers of pastes that had to wait, once they have one. Until then they go by -1, -2 and so on. */
  readonly #lateNumbers: (number | undefined)[] = [];
  readonly #waitingTexts: string[] = [];

  static {
    for (const name of PLAIN_INPUTS) {
      QueuedWasmEngine.prototype[name] = function (this: QueuedWasmEngine, ...values: unknown[]) {
        this.#queue.post(() => Reflect.apply(WasmEngine.prototype[name], this, values));
      };
    }
  }

  /** Undefined unless inputs wait for Lua. Then it has the texts that were typed or pasted among them. */
  get waitingForLua(): string[] | undefined {
    return this.#queue.isWaiting ? this.#waitingTexts : undefined;
  }

  /** The clock waits too. */
  override tick(millis: number): void {
    if (!this.#queue.isWaiting) super.tick(millis);
  }

  override control(directives: string): void {
    this.#queue.post(
      () => super.control(directives),
      () => transcriptNeedsLua(directives),
    );
  }

  override paste(text: string, client: string): number {
    const paste = this.#queue.inTurn(
      () => super.paste(text, client),
      () => transcriptNeedsLua(text),
    );
    if (typeof paste === "number") return paste;
    const count = this.#lateNumbers.push(undefined);
    this.#waitingTexts.push(text);
    unawaited(
      paste.then((given) => {
        this.#lateNumbers[count - 1] = given;
        this.#waitingTexts.shift();
      }),
    );
    return -count;
  }

  override played(paste: number): boolean {
    const given = paste < 0 ? this.#lateNumbers[-paste - 1] : paste;
    return given !== undefined && super.played(given);
  }
}
