// The element of one entry of the log.

import { render } from "lit";
import { createElement } from "../ui/dom.ts";
import { reveal } from "../ui/reveal.ts";
import { drawLine, type Passing } from "./lines.ts";
import type { Entry } from "./log-entries.ts";

export interface RowActions {
  send(text: string): void;
  /** The reader has opened a line to read all of it. */
  opened(): void;
}

export class LogRow {
  readonly element: HTMLElement;
  readonly #entry: Entry;
  readonly #actions: RowActions;
  /** What it was last drawn with. */
  #drawn: Passing | undefined;
  /** What the reader has done to it. */
  readonly #own: Pick<Passing, "isOpen" | "isResent"> = {};

  constructor(entry: Entry, actions: RowActions) {
    const { line } = entry;
    this.element = createElement("div", "line", { "data-kind": line.kind });
    this.#entry = entry;
    this.#actions = actions;
    if (line.kind !== "traffic") return;
    this.element.classList.toggle("simulated", line.traffic.simulated);
    // They never stop, and would drown a screen reader.
    this.element.setAttribute("aria-live", "off");
    this.element.addEventListener("toggle", this.#toggled, { capture: true });
  }

  /** It is drawn again only if `passing` has changed. */
  draw(passing: Passing): void {
    if (!this.#drawn || !isSame(passing, this.#drawn)) this.#render(passing);
  }

  noteResent(): void {
    this.#own.isResent = true;
  }

  #render(passing: Passing): void {
    this.#drawn = passing;
    this.element.toggleAttribute("data-pinned", passing.unpin !== undefined);
    render(drawLine(this.#entry.line, { ...this.#own, ...passing }, this.#actions.send), this.element);
  }

  readonly #toggled = ({ target }: Event) => {
    const { open } = target as HTMLDetailsElement;
    this.#own.isOpen = open;
    if (open) this.#actions.opened();
    this.#render(this.#drawn ?? {});
    if (open) reveal(this.element);
  };
}

function isSame(a: Passing, b: Passing): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Passing)[]).every((name) => a[name] === b[name]);
}
