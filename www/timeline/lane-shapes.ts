// How a lane looks. Each state has a shape of its own, so that none is told by colour alone.
// All marks of one kind are one path: thousands of elements would take several frames to lay out.

import { nothing, svg } from "lit";
import type { LaneView, State, Time } from "../wasm/listscope.js";
import type { Scale } from "./scale.ts";

export const LANE_HEIGHT = 17;
export const STATES: State[] = ["waiting", "working", "sleeping", "down"];

const MIDDLE = LANE_HEIGHT / 2;
const THICKNESS: Record<State, number> = { waiting: 11, working: 7, sleeping: 3, down: 0 };

type Stretch = [left: number, right: number];

const line = ([left, right]: Stretch) => `M${left} ${MIDDLE}H${right}`;

export function drawSpans(state: State, stretches: Stretch[]) {
  if (stretches.length === 0) return nothing;
  const height = THICKNESS[state];
  const box = ([left, right]: Stretch) =>
    `M${left} ${MIDDLE - height / 2}H${Math.max(left + 1, right)}v${height}H${left}z`;
  return svg`<path class="lane-span" data-state=${state} d=${stretches.map(state === "down" ? line : box).join("")} />`;
}

/** The line's round ends make a dot of one command, and a bar of a run. */
export function drawDots(stretches: Stretch[]) {
  return svg`<path class="lane-dots" d=${stretches.map(line).join("")} />`;
}

export function drawLane({ name, spans, commands }: LaneView, row: number, scale: Scale) {
  const x = (time: Time) => Math.round(scale.x(time) * 10) / 10;
  const stretch = (from: Time, to: Time): Stretch => [x(from), x(to)];
  const stretchesIn = (state: State) =>
    spans.filter((span) => span.state === state).map(({ from, to }) => stretch(from, to));
  return svg`
    <g class="lane" data-client=${name} transform="translate(0 ${row * LANE_HEIGHT})">
      <path class="lane-rail" d=${line([0, scale.width])} />
      ${STATES.map((state) => drawSpans(state, stretchesIn(state)))}
      ${drawDots(commands.map(({ from, time }) => stretch(from, time)))}
    </g>`;
}
