// The part of the stepper that is in the first download: it follows the element's attributes.

import { createElement } from "../element/dom.ts";
import type { Script } from "../element/script.ts";
import type { Session } from "../element/session.ts";
import type { Panel } from "../element/workbench.ts";
import { strings } from "../strings/element.ts";
import type { Frame } from "../wasm/listscope.js";
import type { Stepper } from "./stepper.ts";

/** Holds the stepper that `lesson` or `play="step"` asks for, and otherwise nothing. */
export class StepperMount implements Panel {
  /** Empty, it takes no room. */
  readonly element = createElement("div", "stepper-mount");
  readonly #session: Session;
  #stepper: Stepper | undefined;
  #wanted = "";

  constructor(session: Session) {
    this.#session = session;
  }

  /** Returns whether the host is stepped, so that its `script` must not be played. */
  follow(host: HTMLElement, script: Script): boolean {
    const lesson = host.getAttribute("lesson");
    const wanted = lesson ? `lesson ${lesson}` : host.getAttribute("play") === "step" ? "content" : "";
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      if (wanted) void this.#open(host, script, wanted);
      else this.#close();
    }
    return wanted !== "";
  }

  draw(frame: Frame): void {
    this.#stepper?.draw(frame);
  }

  async #open(host: HTMLElement, script: Script, wanted: string): Promise<void> {
    // The focus follows only a reader who is at work in this element, and not still choosing from a menu.
    const takesFocus = host.matches(":focus-within") && !(document.activeElement instanceof HTMLSelectElement);
    const stepper = await import("./open.ts")
      .then(({ createStepper }) => createStepper(host, this.#session, script))
      .catch(() => strings.lessonFailed);
    if (wanted !== this.#wanted) return;
    if (typeof stepper === "string") return this.#complain(stepper);
    this.element.replaceChildren(stepper.element);
    stepper.start(this.#stepper);
    this.#stepper = stepper;
    if (takesFocus) stepper.focus();
  }

  #complain(message: string): void {
    const notice = createElement("p", "crash", { role: "alert" });
    notice.textContent = message;
    this.#stepper = undefined;
    this.element.replaceChildren(notice);
  }

  #close(): void {
    if (this.element.matches(":focus-within")) this.element.parentElement?.querySelector("textarea")?.focus();
    this.#stepper = undefined;
    this.element.replaceChildren();
  }
}
