import type { Box, Shape } from "../layout/shapes.ts";

/** Everything about a shape that moves. */
export interface Pose extends Box {
  opacity: number;
  /** From 0 to 1: how far a node has been compressed. */
  squeeze: number;
}

export const POSE_FIELDS = ["x", "y", "width", "height", "opacity", "squeeze"] as const;

export function poseOf(shape: Shape): Pose {
  const { x, y, width, height } = shape;
  const isCompressed = shape.kind === "node" && shape.node.compressedSize !== undefined;
  return { x, y, width, height, opacity: 1, squeeze: Number(isCompressed) };
}

export const easeOut = (t: number) => 1 - (1 - t) ** 3;
export const easeInOut = (t: number) => t * t * (3 - 2 * t);

/** How far `now` is through a stretch of time, from 0 to 1. */
export function progress(now: number, start: number, duration: number): number {
  return now >= start + duration ? 1 : Math.max(0, (now - start) / (duration || 1));
}

export function blend(from: Pose, to: Pose, t: number): Pose {
  const pose = { ...to };
  for (const field of POSE_FIELDS) pose[field] = from[field] + (to[field] - from[field]) * t;
  return pose;
}
