// The part of the stepper that is in the first download: it follows the element's attributes.

import type { Panel } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import type { Stepper } from "../stepper/stepper.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import type { Frame } from "../wasm/listscope.js";
import type { Content } from "./content.ts";

/** Holds the stepper that `lesson` or `play="step"` asks for, and otherwise nothing. */
export class StepperMount implements Panel {
  /** Empty, it takes no room. */
  readonly element = createElement("div", "stepper-mount");
  readonly #viewer: Viewer;
  #stepper: Stepper | undefined;
  #wanted = "";

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  get isWanted(): boolean {
    return this.#wanted !== "";
  }

  /** Returns whether the host is stepped, so that its `content` must not be played. */
  follow(host: HTMLElement, content: Content, readerWantsSteps: boolean): boolean {
    const lesson = host.getAttribute("lesson");
    const stepsContent = readerWantsSteps || host.getAttribute("play") === "step";
    const wanted = lesson ? `lesson ${lesson}` : stepsContent ? "content" : "";
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      if (wanted) void this.#open(host, content, wanted);
      else this.#close();
    }
    return this.isWanted;
  }

  draw(frame: Frame): void {
    this.#stepper?.draw(frame);
  }

  async #open(host: HTMLElement, content: Content, wanted: string): Promise<void> {
    // The focus follows only a reader who is at work in this element.
    const takesFocus = host.matches(":focus-within");
    const stepper = await import("./open-stepper.ts")
      .then(({ createStepper }) => createStepper(host, this.#viewer, content))
      .catch(() => say("element-lessonFailed"));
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
