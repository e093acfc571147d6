import { Core, transcriptNeedsLua } from "../wasm/listscope.js";
import { holdOf, unawaited } from "./hold.ts";

/** The page's inputs that bring no script, and return nothing. */
const PLAIN_INPUTS = [
  "cancel",
  "hurry",
  "interrupt",
  "onLateReply",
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

/** A core whose page need not know that Lua may have to be downloaded first. Programs reach the hold through `Link`. */
export class HoldingCore extends Core {
  readonly #hold = holdOf(this);
  /** The tickets of pastes that had to wait, once they have one. Until then they go by -1, -2 and so on. */
  readonly #lateTickets: (number | undefined)[] = [];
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
    const ticket = this.#hold.inTurn(
      () => super.paste(text, client),
      () => transcriptNeedsLua(text),
    );
    if (typeof ticket === "number") return ticket;
    const count = this.#lateTickets.push(undefined);
    this.#waitingTexts.push(text);
    unawaited(
      ticket.then((given) => {
        this.#lateTickets[count - 1] = given;
        this.#waitingTexts.shift();
      }),
    );
    return -count;
  }

  override played(ticket: number): boolean {
    const given = ticket < 0 ? this.#lateTickets[-ticket - 1] : ticket;
    return given !== undefined && super.played(given);
  }
}
