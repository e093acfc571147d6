// Acts a gesture out on a picture's shapes: a cursor hops over nodes and scans entries, or a blade cuts the ends off.

import type { Cut, Gesture, Walk } from "../follow/gestures.ts";
import { type EntryShape, type FoldShape, type NodeShape, right, type Shape } from "../layout/shapes.ts";
import { blend, easeInOut, type Pose, progress } from "./pose.ts";

export type Mark = "hopped" | "scanned" | "fetched" | "doomed";

type Part = NodeShape | EntryShape | FoldShape;

interface Step {
  shape: Part;
  mark: Mark;
}

/** Everything that a trail adds to one frame, beside its marks. */
export interface TrailSprites {
  cursor?: Pose;
  hops: { from: Pose; to: Pose; skipped: number }[];
  /** Each has no width, and is as long as it has cut so far. */
  blades: Pose[];
}

/** The picture waits for a gesture that leads to a change, so that one is brisk. */
const PACE_MS = { reading: { step: 190, most: 1500 }, editing: { step: 130, most: 620 } };
const SHORTEST_MS = 260;
/** The cursor moves for this part of each step, and then rests. */
const TRAVEL = 0.55;
const CUT_MS = 620;
const AFTERGLOW_MS = 4000;
const BLADE_OVERHANG = 36;

function spanOf(shape: Part): [number, number] {
  if (shape.kind === "node") return [shape.node.firstIndex, shape.node.firstIndex + shape.node.count];
  return [shape.index, shape.index + (shape.kind === "entry" ? 1 : shape.count)];
}

const isLeaf = (shape: Shape): shape is EntryShape | FoldShape =>
  shape.kind === "entry" || (shape.kind === "fold" && shape.variant !== "crowd");
const isBlock = (shape: Shape): shape is NodeShape | FoldShape =>
  shape.kind === "node" || (shape.kind === "fold" && shape.variant === "nodes");

/** The parts that reach into the indexes from `low` up to `high`, from head to tail. */
function within(parts: Part[], low: number, high: number): Part[] {
  const overlaps = (part: Part) => Math.max(spanOf(part)[0], low) < Math.min(spanOf(part)[1], high);
  return parts.filter(overlaps).sort((a, b) => spanOf(a)[0] - spanOf(b)[0]);
}

/** `growth` is how much the list has grown since the walk, which is all within what it scanned. */
function stepsOfWalk(
  { from, hopped, start, scanned, approach, fetches }: Walk,
  shapes: Shape[],
  length: number,
  growth: number,
) {
  const [leaves, blocks] = [shapes.filter(isLeaf), shapes.filter(isBlock)];
  const steps = (parts: Part[], mark: Mark, backwards: boolean) =>
    (backwards ? parts.toReversed() : parts).map((shape): Step => ({ shape, mark }));

  const landing = within(blocks, start, start + 1)[0];
  const [first, end] = landing ? spanOf(landing) : [start, start];
  const passed = hopped === 0 ? [] : from === "head" ? within(blocks, 0, first) : within(blocks, end, length + growth);
  const approachesBackwards = start - approach !== first;
  const approached = approachesBackwards
    ? within(leaves, start + 1, start + 1 + approach)
    : within(leaves, start - approach, start);
  const scansBackwards = start + scanned > length;
  const low = scansBackwards ? start - scanned + 1 : start;
  return [
    ...steps(passed, "hopped", from === "tail"),
    ...steps(approached, "scanned", approachesBackwards),
    ...steps(within(leaves, low, low + scanned + growth), fetches ? "fetched" : "scanned", scansBackwards),
  ];
}

function stepsOfCut({ head, tail }: Cut, shapes: Shape[], length: number): Step[] {
  const parts = shapes.filter((shape) => isLeaf(shape) || isBlock(shape));
  const isDoomed = (part: Part) => spanOf(part)[1] <= head || spanOf(part)[0] >= length - tail;
  return parts.filter(isDoomed).map((shape) => ({ shape, mark: "doomed" }));
}

/** Where the blade falls before `index`: between two shapes, or through the fold that hides the place. */
function bladeAt(index: number, side: "head" | "tail", shapes: Shape[]): Pose[] {
  const kept = side === "head" ? index : index - 1;
  const [shape] = within(shapes.filter(isLeaf), kept, kept + 1);
  if (!shape) return [];
  const edge = side === "head" ? shape.x - 2 : right(shape) + 2;
  const x = spanOf(shape).includes(index) ? edge : shape.x + shape.width * (side === "head" ? 0.3 : 0.7);
  const overhang = shape.kind === "fold" && shape.variant === "nodes" ? 9 : BLADE_OVERHANG;
  return [{ x, y: shape.y - overhang, width: 0, height: shape.height + 2 * overhang, opacity: 1, squeeze: 0 }];
}

export class Trail {
  /** When the gesture has been acted out. */
  readonly endsAt: number;
  readonly #gesture: Gesture;
  readonly #start: number;
  /** The list's, as the gesture found it. */
  readonly #length: number;
  #steps: Step[] = [];
  #blades: Pose[] = [];
  /** The entries that came after the walk, and so were not on its way. */
  #written: string[] = [];

  constructor(gesture: Gesture, shapes: Shape[], length: number, now: number, animate: boolean) {
    this.#gesture = gesture;
    this.#length = length;
    this.#start = now;
    if (gesture.kind === "cut") {
      this.#steps = stepsOfCut(gesture, shapes, length);
      this.#blades = [
        ...(gesture.head > 0 ? bladeAt(gesture.head, "head", shapes) : []),
        ...(gesture.tail > 0 ? bladeAt(length - gesture.tail, "tail", shapes) : []),
      ];
    }
    this.retrace(shapes, length, []);
    const { step, most } = gesture.edits ? PACE_MS.editing : PACE_MS.reading;
    const walkMs = Math.max(SHORTEST_MS, Math.min(most, step * this.#steps.length));
    this.endsAt = now + (!animate ? 0 : gesture.kind === "cut" ? CUT_MS : walkMs);
  }

  get fadesAt(): number {
    return this.endsAt + (this.#gesture.kind === "cut" ? CUT_MS : AFTERGLOW_MS);
  }

  /** Finds the same way in another layout, of a list that is now `length` long. */
  retrace(shapes: Shape[], length: number, written: string[]): void {
    if (this.#gesture.kind === "walked") {
      this.#written.push(...written);
      const steps = stepsOfWalk(this.#gesture, shapes, this.#length, length - this.#length);
      this.#steps = steps.filter(({ shape }) => !this.#written.includes(shape.id));
    } else if (length < this.#length) {
      // The cut is made. What it took stays marked as it falls.
      this.#blades = [];
      this.#steps = this.#steps.filter((step) => !shapes.some(({ id }) => id === step.shape.id));
    }
  }

  /** By shape id. */
  marks(now: number): Map<string, Mark> {
    const reached = this.#gesture.kind === "cut" ? this.#steps : this.#steps.slice(0, this.#position(now) + 1 - TRAVEL);
    return new Map(reached.map(({ shape, mark }) => [shape.id, mark]));
  }

  /** The index that is being read. */
  reading(now: number): number | undefined {
    const step = now < this.endsAt ? this.#steps[Math.floor(this.#position(now))] : undefined;
    return step && step.mark !== "hopped" && step.mark !== "doomed" ? spanOf(step.shape)[0] : undefined;
  }

  sprites(now: number, poseOf: (id: string) => Pose | undefined, shapes: Shape[]): TrailSprites {
    if (this.#gesture.kind === "cut") {
      const depth = easeInOut(progress(now, this.#start, 0.7 * CUT_MS));
      return { hops: [], blades: this.#blades.map((blade) => ({ ...blade, height: blade.height * depth })) };
    }
    const position = this.#position(now);
    const at = Math.min(Math.floor(position), this.#steps.length - 1);
    const blocks = shapes.filter(isBlock);
    const hops = this.#steps.slice(0, Math.floor(position)).flatMap(({ shape, mark }) => {
      if (mark !== "hopped") return [];
      const [first, end] = spanOf(shape);
      const beyond = this.#gesture.kind === "walked" && this.#gesture.from === "tail" ? first - 1 : end;
      const [from, to] = [shape, within(blocks, beyond, beyond + 1)[0]].map((block) => block && poseOf(block.id));
      return from && to?.y === from.y ? [{ from, to, skipped: end - first }] : [];
    });

    const [from, to] = [Math.max(0, at - 1), at].map((step) => poseOf(this.#steps[step]?.shape.id ?? ""));
    // A search that changes and fetches nothing leaves only the place where it stopped.
    const staysAtEnd = !this.#gesture.edits && !this.#gesture.fetches;
    const cursor =
      (now < this.endsAt || staysAtEnd) &&
      from &&
      to &&
      blend(from, to, easeInOut(Math.min(1, (position - at) / TRAVEL)));
    return { hops, blades: [], ...(cursor ? { cursor } : {}) };
  }

  /** How many steps have been taken. */
  #position(now: number): number {
    return progress(now, this.#start, this.endsAt - this.#start) * this.#steps.length;
  }
}
