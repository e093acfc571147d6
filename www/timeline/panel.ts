import { html, nothing, render } from "lit";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { number } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { drawChoices, drawMenu } from "../ui/menu.ts";
import type { Frame, TimelineView } from "../wasm/listscope.js";
import { clock } from "./clock.ts";
import { Lanes } from "./lanes.ts";
import { Slider } from "./slider.ts";
import styles from "./timeline.css?inline";
import { drawTransport } from "./transport.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 100];

/** The controls of time, and under them a lane for each client. */
export default class TimelinePanel implements Panel {
  readonly element = createElement("div", "timeline", { role: "group", "aria-label": say("timeline-label") });
  readonly styles = styles;
  readonly #laneBox = createElement("div", "lane-box dim");
  readonly #viewer: Viewer;
  readonly #slider: Slider;
  readonly #lanes: Lanes;
  /** Until someone chooses, the style sheet decides by the room that there is. */
  #isOpen: boolean | undefined;
  /** The speed to play at, remembered through a pause. */
  #speed = 1;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
    this.#slider = new Slider(viewer);
    this.#lanes = new Lanes(this.#laneBox, viewer);
  }

  draw(frame: Frame): void {
    const { now, timeline } = frame;
    const mode = modeOf(timeline);
    this.element.classList.toggle("served", timeline.following);
    this.#isOpen ??= getComputedStyle(this.element).getPropertyValue("--has-room") === "1";
    this.element.dataset.mode = mode;
    this.#laneBox.hidden = !this.#isOpen;
    render(
      html`
        <div class="timeline-bar row">
          ${drawTransport(timeline, this.#speed, (input) => this.#viewer.act(input))}
          <div class="clock"><b>${clock(now - timeline.origin, timeline.speed === 0 ? 3 : 1)}</b> <span class="clock-mode dim" aria-live="polite">${say(`timeline-modes-${mode}`)}</span></div>
          ${this.#slider.draw(frame)}
          ${this.#drawSpeed(timeline.speed > 0)}
          <button type="button" class="lanes-toggle chevron dim" aria-expanded=${this.#isOpen} @click=${this.#toggle}><span class="roomy-only">${say("timeline-lanes-toggle")}</span></button>
        </div>
        <p class="timeline-note dim timeline-inside" aria-live="polite">${timeline.inside && say("timeline-inside", { done: timeline.inside[0], total: timeline.inside[1], command: timeline.insideScript ? "EVAL" : "EXEC" })}</p>
        ${timeline.dropped ? html`<p class="timeline-note dim">${say("timeline-dropped", { time: clock(timeline.start - timeline.origin, 1) })}</p>` : nothing}
        ${this.#laneBox}`,
      this.element,
    );
    if (this.#isOpen) this.#lanes.draw(frame);
  }

  dispose(): void {
    this.#lanes.dispose();
  }

  #drawSpeed(isPlaying: boolean) {
    const choose = (speed: number) => {
      this.#speed = speed;
      this.#viewer.act((wasm) => wasm.setSpeed(isPlaying ? speed : 0));
    };
    const label = say("timeline-speed");
    const face = html`<span class="roomy-only">${label}</span> <b>${number(this.#speed)}×</b>`;
    const choices = SPEEDS.map((speed) => [speed, `${number(speed)}×`] as const);
    return drawMenu({ label, face, look: "speed chevron dim" }, drawChoices({ choices, chosen: this.#speed }, choose));
  }

  readonly #toggle = () => {
    this.#isOpen = !this.#isOpen;
    this.#viewer.invalidate();
  };
}

function modeOf({ seeking, rewound, speed }: TimelineView) {
  if (seeking) return "seeking";
  if (rewound) return "past";
  return speed === 0 ? "paused" : "live";
}
