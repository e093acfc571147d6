import { nothing, svg } from "lit";
import { duration, labelOf } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import type { Time } from "../../wasm/listscope.js";
import type { Place } from "../follow/queue.ts";
import { WAITER } from "../layout/metrics.ts";
import type { Box, WaiterShape } from "../layout/shapes.ts";
import { clip, clipCaption, clipName } from "../layout/text.ts";

/** The mark inside the ring, so that the state does not rest on colour: a pause sign, a tick, a cross. */
const MARKS = { waiting: "M-3 -4v8M3 -4v8", served: "M-5 0l3.5 4l6.5 -8", "timed-out": "M-4 -4l8 8M4 -4l-8 8" };

/** How many characters a name and a command may have. */
const CELLS = { wideName: 17, compactName: 9, command: 20 };
/** Where a wide waiter's words start, and what all words keep free at the edges. */
const [TEXT_X, EDGE] = [55, 2];

function status({ state, outcome, waiter }: Place, clock: Time): string {
  if (state === "timed-out") return outcome?.isEarly ? say("diagram-unblocked") : say("diagram-timedOut");
  if (state === "served")
    return outcome?.value
      ? say("diagram-got", { value: clip(labelOf(outcome.value), CELLS.command) })
      : say("diagram-woken");
  return waiter.deadline === undefined
    ? say("diagram-noTimeout")
    : say("diagram-timeLeft", { time: duration(waiter.deadline - clock) });
}

/** From 1 down to 0. */
function timeLeft({ state, waiter: { since, deadline } }: Place, clock: Time): number {
  if (state !== "waiting" || deadline === undefined) return 1;
  return Math.max(0, deadline - clock) / Math.max(1, deadline - since);
}

function drawRing(place: Place, clock: Time, x: number, y: number, radius: number) {
  return svg`
    <g transform="translate(${x} ${y})">
      <circle class="track" r=${radius} />
      <circle class="ring" r=${radius} pathLength="1" stroke-dasharray="${timeLeft(place, clock)} 1" transform="rotate(-90)" />
      <path class="mark" d=${MARKS[place.state]} />
    </g>`;
}

export function drawWaiter({ place, index: rank, compact }: WaiterShape, { width, height }: Box, clock: Time) {
  const name = clipName(place.name, compact ? CELLS.compactName : CELLS.wideName);
  const line = clipCaption(status(place, clock), (compact ? WAITER.compactWidth : WAITER.width - TEXT_X) - 2 * EDGE);
  const contents = compact
    ? svg`
      ${drawRing(place, clock, width / 2, 21, 12)}
      <text class="name centred" x=${width / 2} y="45">${name}</text>
      <text class="status centred" x=${width / 2} y="60">${line}</text>`
    : svg`
      ${drawRing(place, clock, 28, height / 2, 16)}
      <text class="name" x=${TEXT_X} y="18">${name}</text>
      <text class="command" x=${TEXT_X} y="36">${clip(place.waiter.command, CELLS.command)}</text>
      <text class="status" x=${TEXT_X} y="54">${line}</text>`;
  return svg`
    <title>${`${place.name}> ${place.waiter.command}`}</title>
    <rect class="casing" width=${width} height=${height} rx="10" />
    ${contents}
    ${rank ? svg`<text class="caption centred" x=${width / 2} y=${height + 14}>${say("diagram-place", { place: rank })}</text>` : nothing}`;
}
