import { html, nothing, render, svg } from "lit";
import { Throttle } from "../frames/throttle.ts";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { drawChoices, drawMenu } from "../ui/menu.ts";
import type { Frame, LaneCommand, LaneView, Time } from "../wasm/listscope.js";
import { clock, spanName } from "./clock.ts";
import { drawDots, drawLane, drawSpans, LANE_HEIGHT, STATES } from "./lane-shapes.ts";
import { Scale } from "./scale.ts";

const MAX_LANES = 12;
/** Commands that are closer than this merge into one dot. */
const COLUMN_PX = 5;
/** A press this near to a dot goes to its command. */
const SNAP_PX = 7;
/** The lanes move too slowly to need each of the frames that the diagram asks for. */
const REDRAW_MS = 100;
/** The menu of spans can be wider than the names above it, so no time is written this close to it. */
const MENU_OVERHANG_PX = 36;
const SPANS = [5000, 20_000, 60_000, 600_000, Infinity];

/** What each client did around the present moment. Pressing or dragging on it goes to that moment. */
export class Lanes {
  readonly #box: HTMLElement;
  readonly #viewer: Viewer;
  readonly #plot = createElement("div", "lane-plot", { role: "img", "aria-label": say("timeline-lanes-label") });
  readonly #scale = new Scale();
  readonly #resizes: ResizeObserver;
  #lanes: LaneView[] = [];
  #span = 20_000;
  /** The window holds still under a pointer, or it would run away from it. */
  #isDragging = false;
  readonly #throttle = new Throttle(REDRAW_MS);
  #now: Time | undefined;

  constructor(box: HTMLElement, viewer: Viewer) {
    this.#box = box;
    this.#viewer = viewer;
    this.#resizes = new ResizeObserver(() => {
      this.#scale.width = this.#plot.clientWidth;
      this.#drawAgain();
    });
    this.#resizes.observe(this.#plot);
    this.#plot.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#plot.setPointerCapture(event.pointerId);
      this.#isDragging = true;
      // A finger may be about to scroll the lanes.
      if (event.pointerType !== "touch") this.#seek(event);
    });
    this.#plot.addEventListener("pointermove", (event) =>
      this.#isDragging ? this.#seek(event) : this.#nameCommands(event),
    );
    this.#plot.addEventListener("pointerup", (event) => this.#isDragging && this.#seek(event));
    this.#plot.addEventListener("lostpointercapture", () => {
      this.#isDragging = false;
      this.#drawAgain();
    });
  }

  draw(frame: Frame): void {
    const { now, timeline, dueIn } = frame;
    const isRunning = dueIn !== undefined || (timeline.following && !timeline.rewound);
    if (!isRunning) this.#throttle.hurry();
    else if (now !== this.#now) this.#throttle.want();
    this.#now = now;
    this.#throttle.run(performance.now(), () => this.#render(frame));
    this.#viewer.drawIn(this.#throttle.dueAt - performance.now());
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  #render({ now, timeline }: Frame): void {
    const scale = this.#scale;
    if (!this.#isDragging) scale.follow(now, timeline, this.#span);
    const columns = Math.max(1, Math.round(scale.width / COLUMN_PX));
    const view = this.#viewer.ask((wasm) => wasm.lanes(scale.from, scale.to, columns, MAX_LANES));
    if (!view) return;
    this.#lanes = view.programs
      ? [{ ...view.programs, name: say("timeline-lanes-programs") }, ...view.lanes]
      : view.lanes;
    const unshown = view.total - view.lanes.length;
    const ticks = scale.width > 0 ? scale.ticks(timeline.origin) : [];
    const drawTime = (time: Time) =>
      svg`<text x=${scale.x(time)} y="13">${clock(time - timeline.origin + 0.5, 0)}</text>`;
    const labelled = ticks.filter((time) => scale.x(time) >= MENU_OVERHANG_PX);

    render(this.#drawPlot(now, ticks, timeline.rewound), this.#plot);
    render(
      html`
        <div class="lane-rows" role="group" aria-label=${say("timeline-lanes-toggle")} tabindex="0">
          <div class="lane-names">${this.#lanes.map(({ name }) => html`<div class="clipped" title=${name}><bdi dir="ltr">${name}</bdi></div>`)}</div>
          ${this.#plot}
          ${view.total === 0 ? html`<p>${say("timeline-lanes-empty")}</p>` : nothing}
          ${unshown > 0 ? html`<p>${say("timeline-lanes-unshown", { count: unshown })}</p>` : nothing}
        </div>
        ${this.#drawSpanMenu()}
        <svg class="lane-axis" aria-hidden="true">${labelled.map(drawTime)}</svg>
        ${drawLegend()}`,
      this.#box,
    );
  }

  #drawAgain(): void {
    this.#throttle.hurry();
    this.#viewer.invalidate();
  }

  #drawPlot(now: Time, ticks: Time[], isRewound: boolean) {
    const scale = this.#scale;
    const height = Math.max(1, this.#lanes.length) * LANE_HEIGHT;
    const x = scale.x(now);
    return html`
      <svg height=${height} aria-hidden="true">
        <path class="lane-grid" d=${ticks.map((time) => `M${scale.x(time)} 0V${height}`).join("")} />
        ${this.#lanes.map((lane, row) => drawLane(lane, row, scale))}
        ${isRewound ? svg`<rect class="lane-future" x=${x + 4} width=${Math.max(0, scale.width - x)} height=${height} />` : nothing}
        <path class="playhead" d="M${x} 0V${height}" />
      </svg>`;
  }

  #drawSpanMenu() {
    const choose = (span: number) => {
      this.#span = span;
      this.#drawAgain();
    };
    const label = say("timeline-lanes-span");
    const face = html`<span class="spoken-only">${label}</span> ↔ ${spanName(this.#span)}`;
    const choices = SPANS.map((span) => [span, spanName(span)] as const);
    return drawMenu({ label, face, look: "lane-zoom chevron" }, drawChoices({ choices, chosen: this.#span }, choose));
  }

  /** How far along the pointer is, and the marks of its lane. */
  #pointedAt({ clientX, clientY }: PointerEvent): { x: number; commands: LaneCommand[] } {
    const { left, top } = this.#plot.getBoundingClientRect();
    return { x: clientX - left, commands: this.#lanes[Math.floor((clientY - top) / LANE_HEIGHT)]?.commands ?? [] };
  }

  #nearest(x: number, commands: LaneCommand[]): LaneCommand | undefined {
    const distanceTo = ({ time }: LaneCommand) => Math.abs(this.#scale.x(time) - x);
    return commands.filter((dot) => distanceTo(dot) <= SNAP_PX).sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }

  #nameCommands(event: PointerEvent): void {
    const { x, commands } = this.#pointedAt(event);
    const pointed = this.#scale.time(x);
    const { name = "", count = 0 } =
      this.#nearest(x, commands) ?? commands.find(({ from, time }) => from <= pointed && pointed <= time) ?? {};
    this.#plot.title = count > 1 ? say("timeline-lanes-commands", { count, name }) : name;
  }

  #seek(event: PointerEvent): void {
    const { x, commands } = this.#pointedAt(event);
    const [nearest, time] = [this.#nearest(x, commands), this.#scale.time(x)];
    this.#viewer.act((wasm) => (nearest ? wasm.seekBeat(nearest.beat) : wasm.seekTime(time)));
  }
}

function drawLegend() {
  const drawKey = (shape: unknown, text: string) =>
    html`<span class="row"><svg width="16" height=${LANE_HEIGHT}>${shape}</svg>${text}</span>`;
  return html`
    <div class="lane-legend" aria-hidden="true">
      ${drawKey(drawDots([[8, 8]]), say("timeline-lanes-command"))} ${STATES.map((state) => drawKey(drawSpans(state, [[1, 15]]), say(`timeline-lanes-states-${state}`)))}
    </div>`;
}
