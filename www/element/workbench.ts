import { html, render, unsafeCSS } from "lit";
import { Console, consoleStyles } from "../console/console.ts";
import { Diagram, diagramStyles } from "../diagram/diagram.ts";
import { explanationStyles } from "../explain/panel.ts";
import { SimsPanel, simsStyles } from "../sims/panel.ts";
import { strings } from "../strings/element.ts";
import { TimelinePanel, timelineStyles } from "../timeline/panel.ts";
import type { Core, Frame } from "../wasm/listscope.js";
import { createElement } from "./dom.ts";
import type { Session } from "./session.ts";
import { Toolbar } from "./toolbar.ts";
import layoutStyles from "./workbench.css?inline";

export const workbenchStyles = [
  unsafeCSS(layoutStyles),
  consoleStyles,
  explanationStyles,
  diagramStyles,
  simsStyles,
  timelineStyles,
];

/** A part of the workbench. It gets every frame, and sends its input to the session. */
export interface Panel {
  readonly element: HTMLElement;
  draw(frame: Frame): void;
}

/** Everything that a started element shows: lays the panels out, and hands each frame to all of them. */
export class Workbench {
  readonly element = createElement("div", "workbench");
  readonly #diagram: Diagram;
  readonly #timeline: TimelinePanel;
  readonly #panels: Panel[];

  constructor(session: Session, core: Core) {
    const toolbar = new Toolbar(session);
    const console = new Console(session);
    const sims = new SimsPanel(session);
    const canvas = createElement("div", "canvas", { role: "group", "aria-label": strings.diagram, tabindex: "0" });
    this.#timeline = new TimelinePanel(session);
    this.#panels = [toolbar, console, sims, this.#timeline];
    this.#diagram = new Diagram(canvas, core, session.invalidate);
    render(
      html`${toolbar.element}${console.element}<div class="stage">${canvas}${sims.element}</div>${this.#timeline.element}`,
      this.element,
    );

    for (const type of ["keydown", "keypress", "keyup", "paste"]) this.element.addEventListener(type, keepTypingInside);
  }

  /** Returns whether it wants another frame at once. */
  draw(frame: Frame): boolean {
    for (const panel of this.#panels) panel.draw(frame);
    return this.#diagram.draw(frame);
  }

  /** Leaves the last picture and the log in place, to be read and copied. */
  showCrash(): void {
    const notice = createElement("p", "crash", { role: "alert" });
    notice.textContent = strings.crashed;
    this.element.append(notice);
  }

  dispose(): void {
    this.#timeline.dispose();
    this.#diagram.dispose();
  }
}

/** The host page cannot see that these events come from a text field, and would take them for its shortcuts. */
function keepTypingInside(event: Event): void {
  if (event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement) event.stopPropagation();
}
