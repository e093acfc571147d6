// How a lane looks. Each state has a shape of its own, so that none is told by colour alone.

import { nothing, svg } from "lit";
import { say } from "../strings/say.ts";
import type { LaneCommand, LaneView, State } from "../wasm/listscope.js";
import type { Scale } from "./scale.ts";

export const LANE_HEIGHT = 17;

const MIDDLE = LANE_HEIGHT / 2;
const DOT_RADIUS = 4;
const THICKNESS: Record<State, number> = { waiting: 11, working: 7, sleeping: 3, down: 0 };

export function drawSpan(state: State, left: number, right: number) {
  if (state === "down") return svg`<path class="lane-span" data-state=${state} d="M${left} ${MIDDLE}H${right}" />`;
  const height = THICKNESS[state];
  return svg`<rect class="lane-span" data-state=${state} x=${left} y=${MIDDLE - height / 2}
    width=${Math.max(1, right - left)} height=${height} rx="2" />`;
}

/** A run of commands stretches it into a bar. */
export function drawDot(left: number, right = left, title?: string) {
  return svg`<rect class="lane-dot" x=${left - DOT_RADIUS} y=${MIDDLE - DOT_RADIUS} width=${right - left + 2 * DOT_RADIUS}
    height=${2 * DOT_RADIUS} rx=${DOT_RADIUS}>${title ? svg`<title>${title}</title>` : nothing}</rect>`;
}

export function drawLane({ name, spans, commands }: LaneView, row: number, scale: Scale) {
  const drawCommand = ({ from, time, name, count }: LaneCommand) =>
    drawDot(scale.x(from), scale.x(time), count > 1 ? say("timeline-lanes-commands", { count, name }) : name);
  return svg`
    <g class="lane" data-client=${name} transform="translate(0 ${row * LANE_HEIGHT})">
      <path class="lane-rail" d="M0 ${MIDDLE}H${scale.width}" />
      ${spans.map(({ state, from, to }) => drawSpan(state, scale.x(from), scale.x(to)))}
      ${commands.map(drawCommand)}
    </g>`;
}
