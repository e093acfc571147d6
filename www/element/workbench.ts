import { html, nothing, render } from "lit";
import { Console, consoleStyles } from "../console/console.ts";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import controlStyles from "../ui/controls.css?inline";
import { createElement } from "../ui/dom.ts";
import { keepFocus } from "../ui/keep-focus.ts";
import numberedStyles from "../ui/numbered.css?inline";
import { adopt } from "../ui/sheets.ts";
import type { Frame, WasmEngine } from "../wasm/listscope.js";
import type { Block } from "./block.ts";
import compactStyles from "./compact.css?inline";
import { drawFailure, type Failure } from "./failure.ts";
import fitStyles from "./fit.css?inline";
import { type LateContext, LatePanel } from "./late-panel.ts";
import { type Layout, layOut } from "./layout.ts";
import { type OptionalName, OptionalPanel } from "./optional-panels.ts";
import printStyles from "./print.css?inline";
import readOnlyStyles from "./read-only.css?inline";
import { StepperMount } from "./stepper-mount.ts";
import toolbarStyles from "./toolbar.css?inline";
import { type BlockControls, drawPanelChoices, drawToolbar, type Example } from "./toolbar.ts";
import layoutStyles from "./workbench.css?inline";

const styles =
  controlStyles +
  numberedStyles +
  layoutStyles +
  toolbarStyles +
  consoleStyles +
  compactStyles +
  fitStyles +
  readOnlyStyles +
  printStyles;

/** For so long after it has opened, a panel under a block may scroll the page. Its content has played by then. */
const OPENING_MS = 4000;
/** The same after the reader has entered a command. */
const ANSWERING_MS = 1000;

/** As in workbench.css: a narrower element has the diagram above the console. */
const STACKED_BELOW = 760;
/** A narrower element has the findings under the diagram, and not in a column of their own. */
const THREE_COLUMNS_FROM = 1100;
/** A lower element has no room for the timeline beside the other panels. */
const TALL_FROM = 660;

interface Parts {
  example: Example;
  block: (Block & BlockControls) | undefined;
  restart(): void;
}

/** Everything that a started element shows: lays the panels out, and hands each frame to all of them. */
export class Workbench {
  readonly element = createElement("div", "workbench", { part: "workbench" });
  readonly stepper: StepperMount;
  /** The container that the style sheets measure. */
  readonly #container = createElement("div", "container");
  readonly #host: Element;
  readonly #viewer: Viewer;
  readonly #example: Example;
  readonly #block: Parts["block"];
  readonly #console: Console;
  /** By their names in the layout. The toolbar's late part is its settings. */
  readonly #late: Record<"toolbar" | "diagram" | OptionalName, LatePanel>;
  readonly #optional = OptionalPanel.all();
  readonly #explanation: LatePanel;
  readonly #offer: LatePanel;
  readonly #resizes: ResizeObserver;
  readonly #restart: () => void;
  #layout: Layout;
  #failure: Failure | undefined;
  #width: number;
  #wantsMore = false;
  #isServed = false;
  #isRewound = false;
  #wantsFocus = false;
  #opensUntil = 0;
  #answersUntil = 0;

  constructor(root: ShadowRoot, viewer: Viewer, wasm: WasmEngine, { example, block, restart }: Parts) {
    this.#host = root.host;
    this.#viewer = viewer;
    this.#example = example;
    this.#block = block;
    this.#restart = restart;
    const context: LateContext = {
      viewer,
      wasm,
      keys: block?.keys,
      focusInput: () => this.#console.focus(),
      adopt: (css) => adopt(root, css),
      loadFailed: () => this.#fail("partFailed"),
    };
    this.stepper = new StepperMount(viewer);
    this.#console = new Console(viewer);
    this.#explanation = new LatePanel("explanation", context);
    this.#offer = new LatePanel("offer", context);
    this.#late = {
      toolbar: new LatePanel("settings", context),
      diagram: new LatePanel("diagram", context),
      clients: new LatePanel("clients", context),
      timeline: new LatePanel("timeline", context),
      findings: new LatePanel("findings", context),
    };

    adopt(root, styles);
    root.append(this.#container);
    this.#container.append(this.element);
    this.#width = this.#container.clientWidth;
    this.#resizes = new ResizeObserver(() => {
      this.#width = this.#container.clientWidth || this.#width;
      viewer.invalidate();
      if (performance.now() < this.#opensUntil) this.#showFirstCommand();
      if (performance.now() < this.#answersUntil) this.#find(".console-foot")?.scrollIntoView({ block: "nearest" });
    });
    this.#resizes.observe(this.#container);
    if (block)
      Object.assign(this.element, { role: "group", ariaLabel: say("element-panel", { opening: block.opening }) });
    this.#layout = this.#layOut();
    this.#render();
    keepFocus(this.element);
    // The host page cannot see that a paste goes into a text field.
    this.element.addEventListener("paste", (event) => event.stopPropagation());
    this.element.addEventListener("keydown", this.#followInput, { capture: true });
  }

  /** Returns whether it wants another frame at once. */
  draw(frame: Frame): boolean {
    ({ following: this.#isServed, rewound: this.#isRewound } = frame.timeline);
    for (const panel of this.#optional) panel.follow(frame, () => this.#hasRoomFor(panel));
    this.#layout = this.#layOut();
    const shows: Set<string> = this.#layout.shows;
    const late = Object.entries(this.#late);
    for (const [name, panel] of late) if (shows.has(name)) panel.prepare();
    if (shows.has("explanation")) this.#explanation.prepare();
    this.#render();
    this.stepper.draw(frame);
    this.#drawConsole(frame);
    if (this.#wantsFocus) (this.#find(".log") ?? this.#find(".canvas"))?.focus({ preventScroll: true });
    this.#wantsFocus = false;
    const moving = late.filter(([name, panel]) => panel.draw(frame, shows.has(name)));
    // On a shared server, another element's commands are explained there.
    if (this.#viewer.isActive || frame.lines.some(({ kind }) => kind === "reset")) this.#explanation.draw(frame);
    return moving.length > 0;
  }

  /** In the next frame. Not the input, which would raise a phone's keyboard. */
  takeFocus(): void {
    this.#wantsFocus = true;
    if (this.#block) this.#opensUntil = performance.now() + OPENING_MS;
  }

  clearLog(): void {
    this.#console.clear();
  }

  /** Moving an element loses its scroll positions. */
  reconnected(): void {
    this.#console.showLatest();
  }

  showCrash(): void {
    this.#fail("crashed");
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#console.dispose();
    for (const panel of Object.values(this.#late)) panel.dispose();
    this.#container.remove();
  }

  #find(selector: string): HTMLElement | null {
    return this.element.querySelector(selector);
  }

  /** The diagram pushes it down as keys appear. A reader who has scrolled away is left alone. */
  #showFirstCommand(): void {
    const { top } = this.element.getBoundingClientRect();
    if (top > 0 && top < innerHeight) this.#find('.line[data-kind="command"]')?.scrollIntoView({ block: "nearest" });
  }

  #drawConsole(frame: Frame): void {
    const explains = this.#layout.shows.has("explanation");
    this.#offer.prepare();
    if (!this.#isServed) this.#offer.draw(frame);
    const notes = [explains && !this.#explainsOnStage ? this.#explanation.element : nothing, this.#offer.element];
    this.#console.draw(frame, {
      notes,
      announcer: explains ? this.#explanation.announcer : nothing,
      options: drawPanelChoices(this.#layout, this.#togglePanel),
    });
  }

  /** With `fit` it follows the reply instead, where it cannot push the log about. */
  get #explainsOnStage(): boolean {
    const { shows } = this.#layout;
    return shows.has("explanation") && shows.has("diagram") && !this.#host.hasAttribute("fit");
  }

  /** Whether the host has put anything into one of these slots. */
  #fills(...slots: string[]): boolean {
    return [...this.#host.children].some(({ slot }) => slots.includes(slot));
  }

  /** A caption or a greeting has the reader's attention, and needs the diagram large. */
  get #isLed(): boolean {
    return this.stepper.isWanted || this.#fills("welcome");
  }

  #hasRoomFor({ name }: OptionalPanel): boolean {
    if (this.#isLed) return false;
    if (this.#layout.isCompact) return name === "clients";
    if (this.#isServed && name === "findings") return this.#width >= THREE_COLUMNS_FROM;
    return (
      this.#width >= STACKED_BELOW &&
      (name !== "timeline" || this.#isServed || this.#container.clientHeight >= TALL_FROM)
    );
  }

  #fail(failure: Failure): void {
    if (this.#failure !== "crashed") this.#failure = failure;
    this.#render();
  }

  #layOut(): Layout {
    return layOut({
      chosen: this.#host.getAttribute("panels"),
      width: this.#width,
      fits: this.#host.hasAttribute("fit"),
      wantsMore: this.#wantsMore,
      optional: this.#optional,
      isServed: this.#isServed,
      isRewound: this.#isRewound,
    });
  }

  #render(): void {
    const { shows, isCompact, isFolded } = this.#layout;
    const { classList } = this.element;
    classList.toggle("compact", isCompact);
    classList.toggle("folded", isCompact && isFolded !== false);
    classList.toggle("led", this.#isLed);
    classList.toggle("no-diagram", !shows.has("diagram"));
    classList.toggle("no-console", !shows.has("console"));
    const shown = (name: "diagram" | OptionalName) => shows.has(name) && this.#late[name].element;
    const toolbar = shows.has("toolbar") ? this.#drawToolbar() : undefined;
    // At the top, it is the title bar of an embed. Otherwise it stands by the panels that it opens.
    const isOnTop = isCompact || this.#fills("brand", "actions");
    const explanation = this.#explainsOnStage && !this.#fills("welcome") && this.#explanation.element;
    const column = this.#width >= THREE_COLUMNS_FROM && shows.has("diagram") && shown("findings");
    const optional = [!column && shown("findings"), shown("clients"), shown("timeline")];
    const views = [shown("diagram"), explanation, ...optional, !isOnTop && toolbar];
    const stage = views.some(Boolean)
      ? html`<div class="stage">${views.map((view) => view || nothing)}</div>`
      : nothing;
    const terminal = shows.has("console") ? this.#console.element : nothing;
    // The Tab key follows what the eye sees.
    const panels = this.#host.hasAttribute("fit") ? html`${stage}${terminal}` : html`${terminal} ${stage}`;
    render(
      html`
        ${drawFailure(this.#failure, { transcript: () => this.#console.transcript(), restart: this.#restart })}
        ${isOnTop ? toolbar : nothing}
        <slot name="welcome" ?hidden=${this.stepper.isWanted} @slotchange=${this.#viewer.invalidate}></slot>
        ${this.stepper.element}
        ${panels}
        ${column || nothing}`,
      this.element,
    );
  }

  #drawToolbar() {
    return drawToolbar({
      layout: this.#layout,
      isServed: this.#isServed,
      settings: this.#late.toolbar.element,
      example: this.#example.isOffered() ? this.#example : undefined,
      block: this.#block,
      reset: this.#reset,
      toggleFold: this.#toggleFold,
      togglePanel: this.#togglePanel,
    });
  }

  /** With `fit`, a reply and a new key's card push the input down, and it must not leave the screen. */
  readonly #followInput = ({ key, target }: KeyboardEvent) => {
    if (key !== "Enter" || !(target instanceof HTMLTextAreaElement) || !this.#host.hasAttribute("fit")) return;
    this.#opensUntil = 0;
    this.#answersUntil = performance.now() + ANSWERING_MS;
  };

  readonly #reset = () => this.#viewer.act((wasm) => wasm.reset());

  readonly #togglePanel = (panel: OptionalPanel) => {
    panel.toggle();
    // One above the other, two would leave the diagram no room.
    const others = this.#width < STACKED_BELOW ? this.#optional.filter((other) => other !== panel) : [];
    for (const other of others) if (other.isOpen && panel.isOpen) other.toggle();
    this.#viewer.invalidate();
  };

  readonly #toggleFold = () => {
    this.#wantsMore = !this.#wantsMore;
    this.#viewer.invalidate();
  };
}
