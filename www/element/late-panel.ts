// The panels that the first reply does not need. Each loads when an element first shows it.

import type { CSSResult } from "lit";
import type { Core, Frame } from "../wasm/listscope.js";
import { joinFrames } from "./backlog.ts";
import { createElement } from "./dom.ts";
import { awaitPart } from "./on-demand.ts";
import type { Session } from "./session.ts";
import type { Panel } from "./workbench.ts";

export interface PanelContext {
  session: Session;
  core: Core;
  focusInput(): void;
}

interface PanelCode {
  styles?: CSSResult;
  create(context: PanelContext): Panel;
}

const loaders = {
  diagram: () => import("./diagram-panel.ts"),
  async settings(): Promise<PanelCode> {
    const { SettingsPanel } = await import("../settings/panel.ts");
    return { create: ({ session }) => new SettingsPanel(session) };
  },
  async offer(): Promise<PanelCode> {
    const { ReplayOffer } = await import("../settings/panel.ts");
    return { create: ({ session, focusInput }) => new ReplayOffer(session, focusInput) };
  },
  async explanation(): Promise<PanelCode> {
    const { ExplanationPanel, explanationStyles } = await import("../explain/panel.ts");
    return { styles: explanationStyles, create: ({ session }) => new ExplanationPanel(session) };
  },
  async clients(): Promise<PanelCode> {
    const { SimsPanel, simsStyles } = await import("../sims/panel.ts");
    return { styles: simsStyles, create: ({ session }) => new SimsPanel(session) };
  },
  async timeline(): Promise<PanelCode> {
    const { TimelinePanel, timelineStyles } = await import("../timeline/panel.ts");
    return { styles: timelineStyles, create: ({ session }) => new TimelinePanel(session) };
  },
};

type Name = keyof typeof loaders;

const loaded = new Map<Name, PanelCode>();

async function load(name: Name): Promise<void> {
  loaded.set(name, await loaders[name]());
}

/** A panel that fails here says so when it is shown. */
export async function loadAllPanels(): Promise<void> {
  await Promise.allSettled((Object.keys(loaders) as Name[]).map(load));
}

export interface LateContext extends PanelContext {
  adopt(styles: CSSResult): void;
  workbench: HTMLElement;
}

/** Keeps a panel's place, and the frames that it misses, until its code has arrived. */
export class LatePanel {
  readonly #name: Name;
  readonly #context: LateContext;
  readonly #placeholder: HTMLElement;
  #panel: Panel | undefined;
  #missed: Frame | undefined;
  #isLoading = false;

  constructor(name: Name, context: LateContext) {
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
    const code = loaded.get(this.#name);
    if (code) {
      if (code.styles) this.#context.adopt(code.styles);
      this.#panel = code.create(this.#context);
      this.#panel.element.part.add(this.#name);
    } else if (!this.#isLoading) {
      this.#isLoading = true;
      // After this frame has been painted, so that the first reply competes with nothing.
      setTimeout(() => awaitPart(this.#context.workbench, load(this.#name)).then(this.#context.session.invalidate));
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
