// One key's SVG: what it shows now, and how it got there from what it showed before.

import { render } from "lit";
import { strings } from "../strings/diagram.ts";
import type { ClientId, Core, KeyView, Time } from "../wasm/listscope.js";
import { summarise } from "./draw/card.ts";
import { drawScene } from "./draw/scene.ts";
import { Highlights } from "./follow/highlights.ts";
import { ListHistory } from "./follow/history.ts";
import type { Follower } from "./follow/journeys.ts";
import { Queue } from "./follow/queue.ts";
import { foldToFit } from "./layout/fold.ts";
import { placeList, placeNote } from "./layout/list.ts";
import { AXIS, MARGIN, nodeHeight, SLOT_WIDTH } from "./layout/metrics.ts";
import { placeQueue, placeSlot } from "./layout/queue.ts";
import { bottom, type Shape } from "./layout/shapes.ts";
import { ListWindow } from "./list-window.ts";
import type { Airfield, Point } from "./motion/flights.ts";
import { Stage } from "./motion/stage.ts";

/** What holds for the whole diagram during one frame. */
export interface Moment {
  /** Real time, which animations run on. */
  now: number;
  /** The engine's time, which countdowns run on. */
  clock: Time;
  reducedMotion: boolean;
  nameOf(client: ClientId): string;
}

/** A picture grows at once but shrinks only after this long, so that a busy list does not shake the page. */
const SHRINK_AFTER_MS = 4000;
const COUNTDOWN_STEP_MS = 100;
const ONE_ROW = MARGIN.top + nodeHeight(1);
/** Where a waiter's ring is, from its left edge. */
const RING_INSET = 34;

export class Picture implements Follower, Airfield {
  readonly element = document.createElement("div");
  readonly history = new ListHistory();
  readonly queue = new Queue();
  readonly #svg = this.element.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  readonly #stage = new Stage();
  #highlights = new Highlights();
  #height = 0;
  #shrinkAt: number | undefined;

  constructor() {
    this.element.className = "key-picture";
    this.#svg.setAttribute("role", "img");
  }

  /** The height that it has, or is on its way to. */
  get height(): number {
    return this.#height;
  }

  /** When it next needs `layOut`, if the engine has no news before then. */
  staleAt(now: number): number {
    const countsDown = this.queue.places.some(({ waiter }) => waiter.deadline !== undefined);
    const deadlines = [this.#shrinkAt ?? 0, ...this.#highlights.deadlines, ...this.queue.deadlines];
    if (countsDown) deadlines.push(now + COUNTDOWN_STEP_MS);
    return Math.min(...deadlines.filter((at) => at > now));
  }

  layOut(core: Core, view: KeyView, { now, nameOf }: Moment, animate: boolean): void {
    const { value, waiters, waiterCount } = view;
    const width = this.element.clientWidth;
    const list = this.#placeValue(core, view, width);

    const shown = list.flatMap((shape) => (shape.kind === "entry" ? [shape.index] : []));
    const news = this.history.settle(value.kind === "list" ? value.length : 0, shown);
    // A note must not outlive its list, and turn up under the next one at this key.
    if (value.kind !== "list") this.#highlights = new Highlights();
    this.#highlights.update(news, now);
    // An element that flies in needs no other entrance.
    for (const id of news.written) if (this.#highlights.emphasisOf(id) === "awaited") news.cues.delete(id);
    this.queue.update(waiters, nameOf, now);

    const { note } = this.#highlights;
    const queue = placeQueue(this.queue.places, waiterCount, list, width);
    const shapes = [...list, ...queue, ...(note ? placeNote(note, list, width) : [])];
    this.#stage.show(shapes, animate ? news.cues : undefined, now, this.#highlights.passersInAt(shapes));
    this.#fit(shapes, now);
    this.#svg.setAttribute("aria-label", summarise(view, shapes));
  }

  /** Returns whether anything is still moving. */
  paint({ now, clock }: Moment): boolean {
    const emphasisOf = (id: string) => this.#highlights.emphasisOf(id);
    render(drawScene(this.#stage.sprites(now), emphasisOf, clock), this.#svg);
    return this.#stage.isMoving(now);
  }

  locate(shape: string, now: number): Point | undefined {
    const pose = this.#stage.poseOf(shape, now);
    if (!pose) return undefined;
    const isWaiter = this.queue.places.some(({ id }) => id === shape);
    return this.#inDiagram(pose.x + (isWaiter ? RING_INSET : pose.width / 2), pose.y + pose.height / 2);
  }

  get entrance(): Point {
    return this.#inDiagram(SLOT_WIDTH / 2, MARGIN.top + AXIS);
  }

  takeOff(shape: string): void {
    this.#stage.withdraw(shape);
  }

  expect(shape: string, at: number): void {
    this.#highlights.expect(shape, at);
  }

  #placeValue(core: Core, { key, value }: KeyView, width: number): Shape[] {
    if (value.kind !== "list") return [placeSlot(value.kind === "missing" ? strings.emptySlot : strings.wrongTypeSlot)];
    const rows = foldToFit(new ListWindow(core, key, value), width, this.history.focus);
    return placeList(rows, (index) => this.history.idAt(index));
  }

  #inDiagram(x: number, y: number): Point {
    return { x: this.element.offsetLeft + x, y: this.element.offsetTop + y };
  }

  #fit(shapes: Shape[], now: number): void {
    const needed = Math.max(ONE_ROW, ...shapes.map(bottom)) + MARGIN.bottom;
    if (needed < this.#height) {
      this.#shrinkAt ??= now + SHRINK_AFTER_MS;
      if (now < this.#shrinkAt) return;
    }
    this.#shrinkAt = undefined;
    this.#height = needed;
    this.element.style.height = `${needed}px`;
  }
}
