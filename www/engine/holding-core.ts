import { Core, transcriptNeedsLua } from "../wasm/listscope.js";
import { holdOf, unawaited } from "./hold.ts";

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

/** A core whose page need not know that Lua may have to be downloaded first. Programs reach the hold through `EngineHandle`. */
export class HoldingCore extends Core {
  readonly #hold = holdOf(this);
  /** The numbers of pastes that had to wait, once they have one. Until then they go by -1, -2 and so on. */
  readonly #lateNumbers: (number | undefined)[] = [];
  readonly #waitingTexts: string[] = [];

  static {
    for (const name of PLAIN_INPUTS) {
      HoldingCore.prototype[name] = function (this: HoldingCore, ...values: unknown[]) {
        this.#hold.post(() => Reflect.apply(Core.prototype[name], this, values));
      };
    }
  }

  /** Undefined unless inputs wait for Lua. Then it has the texts that were typed or pasted among them. */
  get waitingForLua(): string[] | undefined {
    return this.#hold.isOn ? this.#waitingTexts : undefined;
  }

  /** The clock holds too. */
  override tick(millis: number): void {
    if (!this.#hold.isOn) super.tick(millis);
  }

  override control(directives: string): void {
    this.#hold.post(
      () => super.control(directives),
      () => transcriptNeedsLua(directives),
    );
  }

  override paste(text: string, client: string): number {
    const paste = this.#hold.inTurn(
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
