// Moves shapes from one layout to the next. Nothing is queued: a new layout retargets whatever is under way.

import type { Cue } from "../follow/news.ts";
import type { Shape } from "../layout/shapes.ts";
import { blend, easeOut, POSE_FIELDS, type Pose, poseOf, progress } from "./pose.ts";

/** A shape at one moment. */
export interface Sprite<Kind extends Shape = Shape> {
  shape: Kind;
  pose: Pose;
  /** It is no longer in the engine, and is on its way out. */
  leaving: boolean;
}

interface Move {
  shape: Shape;
  from: Pose;
  to: Pose;
  start: number;
  duration: number;
  leaving: boolean;
}

const MOVE_MS = 380;
/** An element that comes or goes is the news, and gets longer. */
const CUED_MS = 560;
/** Long enough to read why it goes. */
const DONE_MS = 1000;
const SQUEEZE_MS = 800;
const FADE_MS = 200;
/** Elements pushed together arrive one by one, in at most `span`. */
const STAGGER_MS = { step: 70, span: 280 };
/** The rest hold still this long while an element lifts out, so that nothing slides under it. */
const MAKE_WAY_MS = 200;
const OFFSETS = {
  head: { x: -26, y: -50 },
  tail: { x: 48, y: -50 },
  above: { x: 0, y: -54 },
  below: { x: 0, y: 64 },
  beside: { x: 44, y: 0 },
  done: { x: 0, y: -6 },
};

function poseAt({ from, to, start, duration, leaving }: Move, now: number): Pose {
  const t = progress(now, start, duration);
  const pose = blend(from, to, easeOut(t));
  // What leaves stays readable for most of its way.
  return leaving ? { ...pose, opacity: from.opacity * (1 - t ** 2) } : pose;
}

export class Transitions {
  #moves = new Map<string, Move>();

  /** With no `cues`, the layout is shown at once. New elements do not come in before `freeAt`. */
  show(shapes: Shape[], cues: Map<string, Cue> | undefined, now: number, freeAt: number): void {
    const before = this.#moves;
    const after = new Map<string, Move>();
    const arrivals = [...(cues?.keys() ?? [])].filter(
      (id) => !before.has(id) && shapes.some((shape) => shape.id === id),
    );
    const step = Math.min(STAGGER_MS.step, STAGGER_MS.span / arrivals.length);

    const hasExits = [...(cues ?? [])].some(
      ([id, cue]) => typeof cue === "string" && !shapes.some((shape) => shape.id === id),
    );
    const makeWayMs = [...(cues?.values() ?? [])].includes("done") ? DONE_MS - MOVE_MS : MAKE_WAY_MS;
    // A stream of exits must not hold the rest still for ever.
    const start = hasExits && !this.isMoving(now) ? now + makeWayMs : now;

    const hiddenPose = (shape: Shape, pose: Pose, others: Map<string, Move>): Pose => {
      const cue = cues?.get(shape.id);
      if (typeof cue === "object") return { ...(others.get(cue.shape)?.to ?? pose), opacity: 0 };
      if (cue) return { ...pose, x: pose.x + OFFSETS[cue].x, y: pose.y + OFFSETS[cue].y, opacity: 0 };
      return { ...pose, opacity: 0 };
    };

    for (const shape of shapes) {
      const old = before.get(shape.id);
      const move = { shape, to: poseOf(shape), start, duration: MOVE_MS, leaving: false };
      if (!cues) {
        after.set(shape.id, { ...move, from: move.to, start: now, duration: 0 });
      } else if (old) {
        const keepsCourse = POSE_FIELDS.every((field) => old.to[field] === move.to[field]);
        const duration = old.to.squeeze === move.to.squeeze ? MOVE_MS : SQUEEZE_MS;
        after.set(shape.id, keepsCourse ? { ...old, shape } : { ...move, duration, from: poseAt(old, now) });
      } else {
        const turn = arrivals.indexOf(shape.id);
        const timing = turn < 0 ? {} : { start: Math.max(start, freeAt) + turn * step, duration: CUED_MS };
        after.set(shape.id, { ...move, ...timing, from: hiddenPose(shape, move.to, before) });
      }
    }

    for (const [id, old] of before) {
      if (!cues || after.has(id)) continue;
      const from = poseAt(old, now);
      const exit = {
        from,
        to: hiddenPose(old.shape, from, after),
        start: cues.has(id) ? now : start,
        duration: cues.get(id) === "done" ? DONE_MS : cues.has(id) ? CUED_MS : FADE_MS,
      };
      after.set(id, old.leaving ? old : { ...exit, shape: old.shape, leaving: true });
    }
    this.#moves = after;
  }

  sprites(now: number): Sprite[] {
    for (const [id, move] of this.#moves) if (move.leaving && now >= move.start + move.duration) this.#moves.delete(id);
    return [...this.#moves.values()].map((move) => ({
      shape: move.shape,
      pose: poseAt(move, now),
      leaving: move.leaving,
    }));
  }

  isMoving(now: number): boolean {
    return [...this.#moves.values()].some(({ start, duration }) => now < start + duration);
  }

  poseOf(id: string, now: number): Pose | undefined {
    const move = this.#moves.get(id);
    return move && poseAt(move, now);
  }

  /** Removes a shape with no exit, because a flight takes over from it. */
  withdraw(id: string): void {
    this.#moves.delete(id);
  }
}
