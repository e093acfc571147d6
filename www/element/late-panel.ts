// The panels that the first reply does not need. Each loads when an element first shows it.

import { joinFrames } from "../frames/backlog.ts";
import type { Panel, PanelContext } from "../frames/panel.ts";
import { createElement } from "../ui/dom.ts";
import type { Frame } from "../wasm/listscope.js";

/** Each name is also the panel's CSS part. */
const loaders = {
  settings: () => import("../settings/menus.ts"),
  offer: () => import("../settings/replay-offer.ts"),
  diagram: () => import("../diagram/diagram.ts"),
  explanation: () => import("../explain/panel.ts"),
  clients: () => import("../sims/panel.ts"),
  findings: () => import("../findings/panel.ts"),
  timeline: () => import("../timeline/panel.ts"),
};

export type PanelName = keyof typeof loaders;

const loaded = new Map<PanelName, new (context: PanelContext) => Panel>();

async function load(name: PanelName): Promise<void> {
  loaded.set(name, (await loaders[name]()).default);
}

/** A panel that fails here says so when it is shown. */
export async function loadPanels(names = Object.keys(loaders) as PanelName[]): Promise<void> {
  await Promise.allSettled(names.map(load));
}

export interface LateContext extends PanelContext {
  adopt(styles: string): void;
  loadFailed(): void;
}

/** Keeps a panel's place, and the frames that it misses, until its code has arrived. */
export class LatePanel {
  readonly #name: PanelName;
  readonly #context: LateContext;
  readonly #placeholder: HTMLElement;
  #panel: Panel | undefined;
  #missed: Frame | undefined;
  #isLoading = false;

  constructor(name: PanelName, context: LateContext) {
    this.#name = name;
    this.#context = context;
    this.#placeholder = createElement("div", "placeholder", { "data-for": name });
  }

  get element(): HTMLElement {
    return this.#panel?.element ?? this.#placeholder;
  }

  get announcer(): HTMLElement | undefined {
    return this.#panel?.announcer;
  }

  /** Makes the panel if its code is there. It is drawn only afterwards, when it stands in the page and can measure. */
  prepare(): void {
    if (this.#panel) return;
    const Loaded = loaded.get(this.#name);
    if (Loaded) {
      this.#panel = new Loaded(this.#context);
      if (this.#panel.styles) this.#context.adopt(this.#panel.styles);
      this.#panel.element.part.add(this.#name);
    } else if (!this.#isLoading) {
      this.#isLoading = true;
      // After this frame has been painted, so that the first reply competes with nothing.
      setTimeout(() => load(this.#name).then(this.#context.viewer.invalidate, this.#context.loadFailed));
    }
  }

  /** Returns whether it wants another frame at once. */
  draw(frame: Frame, isShown = true): boolean {
    // A panel that has drawn nothing yet has lost track of nothing.
    if (!this.#panel && this.#missed?.activity.actions.length === 0) {
      this.#missed = { ...this.#missed, activity: { actions: [], incomplete: false } };
    }
    const whole = joinFrames(this.#missed, frame);
    const panel = isShown ? this.#panel : undefined;
    this.#missed = panel ? undefined : whole;
    return panel?.draw(whole) === true;
  }

  dispose(): void {
    this.#panel?.dispose?.();
  }
}
