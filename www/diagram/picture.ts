// One key's SVG: what it shows now, and how it got there from what it showed before.

import { nothing } from "lit";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import type { ClientId, KeyView, Time } from "../wasm/listscope.js";
import type { CardContext } from "./context.ts";
import { summarise } from "./draw/card.ts";
import { drawNodeLens, drawStripLenses } from "./draw/lenses.ts";
import { renderSvg } from "./draw/render.ts";
import { drawSprites } from "./draw/sprites.ts";
import { drawTrail } from "./draw/trail.ts";
import type { Gesture } from "./follow/gestures.ts";
import { Highlights } from "./follow/highlights.ts";
import { noNews } from "./follow/news.ts";
import { Queue } from "./follow/queue.ts";
import type { Edit } from "./follow/touches.ts";
import { placeNote } from "./layout/chain.ts";
import { AXIS, MARGIN, SLOT_WIDTH } from "./layout/metrics.ts";
import { placeQueue, placeSlot } from "./layout/queue.ts";
import { type EntryShape, type NodeShape, type PartShape, right, type Shape } from "./layout/shapes.ts";
import type { FlightEndpoint, Point } from "./motion/flights.ts";
import { Trail } from "./motion/trail.ts";
import { type Sprite, Transitions } from "./motion/transitions.ts";
import type { ValueKind } from "./values/renderer.ts";
import { extentOf, heightOf, rendererOf } from "./values/renderers.ts";
import type { Scene } from "./values/scene.ts";

/** What holds for the whole diagram during one frame. */
export interface Moment {
  /** The time that animations run on. */
  now: number;
  /** The engine's time, which countdowns run on. */
  clock: Time;
  /** The engine's time stands still. */
  paused: boolean;
  reducedMotion: boolean;
  nameOf(client: ClientId): string;
}

/** A picture grows at once but shrinks only after this long. A busy key's waits longer, since it may well grow again. */
const SHRINK_AFTER_MS = { steady: 4000, busy: 15_000 };
/** The strip comes for a chain that does not fit. It goes only well below that, for the same reason. */
const STRIP_NODES = { comes: 6, stays: 4 };
const COUNTDOWN_STEP_MS = 100;
/** Idle times are in whole seconds. */
const IDLE_STEP_MS = 500;
/** Where a waiter's ring is, from its left edge. */
const RING_INSET = 34;

export class Picture implements FlightEndpoint {
  readonly element = createElement("div", "key-picture", { role: "group" });
  readonly queue = new Queue();
  /** It outlasts its value, to show the last entries leaving. */
  scene: Scene | undefined;
  /** The index of the entry under the pointer, here or in its bytes. */
  pointed: number | undefined;
  /** Whether the bytes of the pinned entry's node are shown beneath. */
  isOpen = false;
  /** Whether the strip of all nodes is shown above. */
  hasStrip = false;
  /** How much larger than their boxes its shapes are drawn. */
  scale = 1;
  isCentred = false;
  /** In CSS pixels. */
  width = 0;
  readonly #svg = this.element.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  readonly #transitions = new Transitions();
  readonly #context: CardContext;
  #sceneKind: ValueKind | undefined;
  #highlights = new Highlights();
  #shapes: Shape[] = [];
  #size = { length: 0, nodeCount: 0 };
  #trail: Trail | undefined;
  #isTicking = false;
  /** How far the shapes were moved to stand in the middle. */
  #indent = 0;
  #height = 0;
  #shrinkAt: number | undefined;

  constructor(context: CardContext) {
    this.#context = context;
    this.#svg.setAttribute("role", "img");
  }

  get nodes(): NodeShape[] {
    return this.#shapes.filter((shape) => shape.kind === "node");
  }

  get entries(): EntryShape[] {
    return this.#shapes.filter((shape) => shape.kind === "entry");
  }

  /** How many entries the value had when it was last laid out. */
  get length(): number {
    return this.#size.length;
  }

  /** What turns to other consumers, and last to other groups. */
  get pressable(): PartShape[] {
    return this.#shapes.filter((shape) => shape.kind === "part").filter(({ press }) => press);
  }

  /** The height that it has, or is on its way to, at a scale of 1. */
  get height(): number {
    return this.#height;
  }

  /** When it next needs `layOut`, if the engine has no news before then. */
  staleAt({ now, paused }: Moment): number {
    const countsDown = this.queue.places.some(({ waiter }) => waiter.deadline !== undefined);
    const deadlines = [
      this.#shrinkAt ?? 0,
      this.#trail?.fadesAt ?? 0,
      ...this.#highlights.deadlines,
      ...this.queue.deadlines,
    ];
    if (countsDown && !paused) deadlines.push(now + COUNTDOWN_STEP_MS);
    if (this.#isTicking && !paused) deadlines.push(now + IDLE_STEP_MS);
    return Math.min(...deadlines.filter((at) => at > now));
  }

  /** Takes the place of any scene of another kind. There is none for a kind that has no picture. */
  sceneFor(kind: ValueKind): Scene | undefined {
    const { createScene } = rendererOf(kind);
    if (!createScene) return undefined;
    if (kind !== this.#sceneKind) this.scene = createScene(this.#context);
    this.#sceneKind = kind;
    return this.scene;
  }

  /** Turns to what typed commands changed in a value of this kind, and tells the index at which they last worked. */
  attend(kind: ValueKind, edits: Edit[]): number | undefined {
    const own = edits.filter((edit) => edit.kind === kind);
    return own
      .map(({ changes, action }) => this.sceneFor(kind)?.attend(changes, action))
      .findLast((index) => index !== undefined);
  }

  layOut(view: KeyView, { now, nameOf }: Moment, animate: boolean): void {
    const { value, waiters, waiterCount } = view;
    this.width = this.element.clientWidth;
    const width = this.width / this.scale;
    this.#size = extentOf(value) ?? { length: 0, nodeCount: 0 };
    this.element.tabIndex = extentOf(value) ? 0 : -1;
    this.#keepSelectionWithin(this.#size.length);
    const scene = this.sceneFor(value.kind);
    const placed = scene?.place(value, width, waiterCount > 0) ?? [
      placeSlot(value.kind === "missing" ? say("diagram-emptySlot") : say("diagram-wrongTypeSlot")),
    ];
    const hidesNodes = placed.filter((shape) => shape.kind === "node").length < this.#size.nodeCount;
    this.hasStrip =
      this.#size.nodeCount >= (this.hasStrip ? STRIP_NODES.stays : hidesNodes ? STRIP_NODES.comes : Infinity);

    const news = this.scene?.settle(placed, this.#size.length) ?? noNews();
    // A note must not outlive its list, and turn up under the next one at this key.
    if (!scene) this.#highlights = new Highlights();
    this.#highlights.update(news, now);
    // An element that flies in needs no other entrance.
    for (const id of news.written) if (this.#highlights.emphasisOf(id) === "awaited") news.cues.delete(id);
    this.queue.update(waiters, nameOf, now);

    const { note } = this.#highlights;
    const queue = placeQueue(this.queue.places, waiterCount, placed, width, this.#context.isBusy);
    this.#centre([...placed, ...queue], width);
    const shapes = [...placed, ...queue, ...(note ? placeNote(note, placed, width) : [])];
    const freeAt = rendererOf(value.kind).readersGetCopies ? 0 : this.#highlights.passingArrivesAt(shapes);
    this.#transitions.show(shapes, animate ? news.cues : undefined, now, freeAt);
    this.#shapes = shapes;
    this.#isTicking = scene?.isTicking ?? false;
    if (this.#trail && now >= this.#trail.fadesAt) this.dropTrail();
    this.#trail?.retrace(shapes, this.#size.length, [...news.written]);
    this.#fit(heightOf(shapes, value.kind), now);
    const opening = scene?.summarise(value, placed) ?? [say("diagram-summary-nothingToTake")];
    this.#svg.setAttribute("aria-label", summarise(view, shapes, opening));
  }

  /** Plays a gesture on the present layout, and tells when that ends. */
  actOut(gesture: Gesture, { now, reducedMotion }: Moment): number {
    // What the last command pointed out would be taken for part of this one.
    this.#highlights.dim();
    this.#trail = new Trail(gesture, this.#shapes, this.#size.length, now, !reducedMotion);
    if (gesture.kind === "cut") this.scene?.remark(gesture.note);
    return this.#trail.endsAt;
  }

  dropTrail(): void {
    this.#trail = undefined;
  }

  /** Its next layout takes only the height that it needs. */
  shrinkAtOnce(): void {
    this.#height = 0;
  }

  /** Drops everything that tells of the past. */
  forget(): void {
    this.dropTrail();
    this.#highlights = new Highlights();
    this.scene?.forget();
    this.queue.places = [];
    this.#shrinkAt = 0;
  }

  /** Returns whether anything is still moving. */
  paint({ now, clock }: Moment): boolean {
    const trail = this.#trail;
    const [marks, reading] = [trail?.marks(now), trail?.reading(now)];
    const { pinned } = this.#context.selection;
    const openNode = this.isOpen && pinned !== undefined ? this.nodeOf(pinned) : undefined;
    const readNode = reading === undefined ? undefined : this.nodeOf(reading);
    const [pinnedId, pointedId] = [pinned, this.pointed].map(
      (at) => this.entries.find(({ index }) => index === at)?.id,
    );

    // A compressed node has to be unpacked for as long as it is read.
    const sprites = this.#transitions
      .sprites(now)
      .map((sprite) =>
        sprite.shape.id === readNode?.id ? { ...sprite, pose: { ...sprite.pose, squeeze: 0 } } : sprite,
      );
    const lookOf = (id: string) => ({
      emphasis: this.#highlights.emphasisOf(id),
      mark: marks?.get(id),
      chosen: id === pinnedId || id === openNode?.id,
      pointed: id === pointedId,
    });
    const nodes = sprites.filter(
      (sprite): sprite is Sprite<NodeShape> => sprite.shape.kind === "node" && !sprite.leaving,
    );
    const poseOf = (id: string) => this.#transitions.poseOf(id, now);
    const openPose = openNode && poseOf(openNode.id);
    const width = this.width / this.scale;
    renderSvg(
      [
        this.hasStrip ? drawStripLenses(nodes, this.#size.nodeCount, width, this.scale) : nothing,
        openPose ? drawNodeLens(openPose, width, this.#height, this.scale) : nothing,
        drawSprites(sprites, lookOf, clock),
        trail ? drawTrail(trail.sprites(now, poseOf, this.#shapes)) : nothing,
      ],
      this.#svg,
    );
    return this.#transitions.isMoving(now) || now < (trail?.endsAt ?? 0);
  }

  /** The shown node that holds `index`. */
  nodeOf(index: number): NodeShape | undefined {
    return this.nodes.find(({ node }) => index >= node.firstIndex && index < node.firstIndex + node.count);
  }

  /** The same node's place on the screen. */
  rectOfNode(index: number): DOMRect | undefined {
    const [node, { x, y }, { scale }] = [this.nodeOf(index), this.element.getBoundingClientRect(), this];
    return node && new DOMRect(x + node.x * scale, y + node.y * scale, node.width * scale, node.height * scale);
  }

  /** The shape that an event happened on. */
  shapeAt(target: EventTarget | null): Shape | undefined {
    const id = target instanceof Element ? target.closest("[data-id]")?.getAttribute("data-id") : undefined;
    return this.#shapes.find((shape) => shape.id === id);
  }

  entryAt(target: EventTarget | null): number | undefined {
    const shape = this.shapeAt(target);
    return shape?.kind === "entry" ? shape.index : undefined;
  }

  locate(shape: string, now: number): Point | undefined {
    const pose = this.#transitions.poseOf(shape, now);
    if (!pose) return undefined;
    const isWaiter = this.queue.places.some(({ id }) => id === shape);
    return this.#inDiagram(pose.x + (isWaiter ? RING_INSET : pose.width / 2), pose.y + pose.height / 2);
  }

  get entrance(): Point {
    return this.#inDiagram(this.#indent + SLOT_WIDTH / 2, MARGIN.top + AXIS);
  }

  withdraw(shape: string): void {
    this.#transitions.withdraw(shape);
  }

  expect(shape: string, at: number): void {
    this.#highlights.expect(shape, at);
  }

  /** The value may have shrunk unseen. */
  #keepSelectionWithin(length: number): void {
    const { pinned, focus } = this.#context.selection;
    if (pinned !== undefined) this.#context.selection.pinned = Math.max(0, Math.min(pinned, length - 1));
    if (focus !== undefined && focus >= length) this.#context.selection.focus = undefined;
  }

  /** Flights are drawn at the scale of the pictures, which may be on its way to another. */
  #inDiagram(x: number, y: number): Point {
    const [own, diagram] = [this.element, this.element.closest(".diagram")].map((box) => box?.getBoundingClientRect());
    const scale = Number(getComputedStyle(this.#svg).scale) || 1;
    return own && diagram ? { x: (own.x - diagram.x) / scale + x, y: (own.y - diagram.y) / scale + y } : { x, y };
  }

  #centre(shapes: Shape[], width: number): void {
    const isSteady = !this.#context.isBusy && !this.hasStrip;
    this.#indent =
      this.isCentred && isSteady ? Math.max(0, Math.floor((width - Math.max(...shapes.map(right))) / 2)) : 0;
    for (const shape of shapes) shape.x += this.#indent;
  }

  #fit(needed: number, now: number): void {
    if (needed < this.#height) {
      this.#shrinkAt ??= now + SHRINK_AFTER_MS[this.#context.isBusy ? "busy" : "steady"];
      if (now < this.#shrinkAt) return;
    }
    this.#shrinkAt = undefined;
    this.#height = needed;
    this.element.style.setProperty("--height", `${needed}px`);
  }
}
