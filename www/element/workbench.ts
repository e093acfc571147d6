import { html, nothing, render } from "lit";
import { Console, consoleStyles } from "../console/console.ts";
import { StepperMount } from "../stepper/mount.ts";
import type { Core, Frame } from "../wasm/listscope.js";
import compactStyles from "./compact.css?inline";
import controlStyles from "./controls.css?inline";
import { createElement } from "./dom.ts";
import { type LateContext, LatePanel } from "./late-panel.ts";
import { type Layout, layOut } from "./layout.ts";
import { PART_FAILED } from "./on-demand.ts";
import readOnlyStyles from "./read-only.css?inline";
import type { Session } from "./session.ts";
import { adopt } from "./sheets.ts";
import { drawToolbar, type Example } from "./toolbar.ts";
import { drawTrouble, type Trouble } from "./trouble.ts";
import layoutStyles from "./workbench.css?inline";

const styles = controlStyles + layoutStyles + consoleStyles + compactStyles + readOnlyStyles;

/** A part of the workbench. It gets every frame, and sends its input to the session. */
export interface Panel {
  readonly element: HTMLElement;
  /** A live region that has to stay in the page while the panel is hidden. */
  readonly announcer?: HTMLElement;
  /** Returns true if it wants another frame at once. */
  draw(frame: Frame): unknown;
  dispose?(): void;
}

/** Everything that a started element shows: lays the panels out, and hands each frame to all of them. */
export class Workbench {
  readonly element = createElement("div", "workbench", { part: "workbench" });
  readonly stepper: StepperMount;
  /** The container that the style sheets measure. */
  readonly #frame = createElement("div", "frame");
  readonly #host: Element;
  readonly #session: Session;
  readonly #example: Example;
  readonly #console: Console;
  /** By their names in the layout. The toolbar's late part is its settings. */
  readonly #late: Record<"toolbar" | "diagram" | "clients" | "timeline", LatePanel>;
  readonly #resizes: ResizeObserver;
  readonly #restart: () => void;
  #layout: Layout;
  #trouble: Trouble | undefined;
  #width: number;
  #wantsMore = false;
  #wantsFocus = false;

  constructor(root: ShadowRoot, session: Session, core: Core, example: Example, restart: () => void) {
    this.#host = root.host;
    this.#session = session;
    this.#example = example;
    this.#restart = restart;
    const context: LateContext = {
      session,
      core,
      focusInput: () => this.#console.focus(),
      adopt: ({ cssText }) => adopt(root, cssText),
      workbench: this.element,
    };
    this.stepper = new StepperMount(session);
    this.#console = new Console(context);
    this.#late = {
      toolbar: new LatePanel("settings", context),
      diagram: new LatePanel("diagram", context),
      clients: new LatePanel("clients", context),
      timeline: new LatePanel("timeline", context),
    };

    adopt(root, styles);
    root.append(this.#frame);
    this.#frame.append(this.element);
    this.#width = this.#frame.clientWidth;
    this.#resizes = new ResizeObserver(() => {
      this.#width = this.#frame.clientWidth || this.#width;
      session.invalidate();
    });
    this.#resizes.observe(this.#frame);
    this.#layout = this.#layOut(false);
    this.#render();
    // The host page cannot see that a paste goes into a text field.
    this.element.addEventListener("paste", (event) => event.stopPropagation());
    this.element.addEventListener(PART_FAILED, () => {
      this.#trouble ??= "partFailed";
      this.#render();
    });
  }

  /** Returns whether it wants another frame at once. */
  draw(frame: Frame): boolean {
    this.#layout = this.#layOut(frame.sims.length > 0);
    const shows: Set<string> = this.#layout.shows;
    const late = Object.entries(this.#late);
    for (const [name, panel] of late) if (shows.has(name)) panel.prepare();
    this.#render();
    this.stepper.draw(frame);
    this.#console.draw(frame, shows.has("explanation"));
    if (this.#wantsFocus) this.element.querySelector<HTMLElement>(".log, .canvas")?.focus({ preventScroll: true });
    this.#wantsFocus = false;
    return late.filter(([name, panel]) => panel.draw(frame, shows.has(name))).length > 0;
  }

  /** In the next frame. Not the input, which would raise a phone's keyboard. */
  takeFocus(): void {
    this.#wantsFocus = true;
  }

  clearLog(): void {
    this.#console.clear();
  }

  /** Moving an element loses its scroll positions. */
  reconnected(): void {
    this.#console.showLatest();
  }

  showCrash(): void {
    this.#trouble = "crashed";
    this.#render();
  }

  dispose(): void {
    this.#resizes.disconnect();
    for (const panel of Object.values(this.#late)) panel.dispose();
    this.#frame.remove();
  }

  #layOut(hasSims: boolean): Layout {
    const chosen = this.#host.getAttribute("panels");
    return layOut({ chosen, width: this.#width, wantsMore: this.#wantsMore, hasSims });
  }

  #render(): void {
    const { shows, isCompact, isFolded } = this.#layout;
    const { toolbar, diagram, clients, timeline } = this.#late;
    const hasStage = shows.has("diagram") || shows.has("clients");
    const { classList } = this.element;
    classList.toggle("compact", isCompact);
    classList.toggle("folded", isCompact && isFolded !== false);
    classList.toggle("no-stage", !hasStage);
    classList.toggle("no-console", !shows.has("console"));
    const actions = {
      example: this.#example.isOffered() ? this.#example : undefined,
      reset: this.#reset,
      toggleFold: this.#toggleFold,
    };
    const waysOut = { transcript: () => this.#console.transcript(), restart: this.#restart };
    const stage = html`<div class="stage">${shows.has("diagram") ? diagram.element : nothing}${shows.has("clients") ? clients.element : nothing}</div>`;
    render(
      html`
        ${drawTrouble(this.#trouble, waysOut)}
        ${shows.has("toolbar") ? drawToolbar({ settings: toolbar.element, isFolded, ...actions }) : nothing}
        ${this.stepper.element}
        ${shows.has("console") ? this.#console.element : nothing}
        ${hasStage ? stage : nothing}
        ${shows.has("timeline") ? timeline.element : nothing}`,
      this.element,
    );
  }

  readonly #reset = () => this.#session.act((core) => core.reset());

  readonly #toggleFold = () => {
    this.#wantsMore = !this.#wantsMore;
    this.#session.invalidate();
  };
}
