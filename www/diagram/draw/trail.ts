import { nothing, svg } from "lit";
import { compact } from "../../strings/format.ts";
import { right } from "../layout/shapes.ts";
import type { Pose } from "../motion/pose.ts";
import type { TrailSprites } from "../motion/trail.ts";

const HOP_INSET = 10;
const CURSOR_GAP = 2;

function drawHop({ from, to, skipped }: TrailSprites["hops"][number]) {
  const way = Math.sign(to.x - from.x);
  const [start, end] = way > 0 ? [right(from), to.x] : [from.x, right(to)];
  const [reach, y] = [end - start + 2 * way * HOP_INSET, from.y - 3];
  return svg`
    <g data-shape="hop">
      <path d="M${start - way * HOP_INSET} ${y}q${reach / 2} -22 ${reach} 0m${-8 * way} -1l${8 * way} 1l${-3 * way} -7" />
      <text class="centred" x=${(start + end) / 2} y=${y + 9}>${`+${compact(skipped)}`}</text>
    </g>`;
}

function drawCursor({ x, y, width, height }: Pose) {
  return svg`
    <g data-shape="cursor" transform="translate(${x - CURSOR_GAP} ${y - CURSOR_GAP})">
      <rect width=${width + 2 * CURSOR_GAP} height=${height + 2 * CURSOR_GAP} rx="8" />
    </g>`;
}

/** Scissors, at the tip of the cut that they have made. */
function drawBlade({ x, y, height }: Pose) {
  return svg`
    <g data-shape="blade" transform="translate(${x} ${y + height})">
      <path class="cut" d="M0 ${-height}V0" />
      <path d="M-5 8L4 -9M5 8L-4 -9" /><circle cx="-6" cy="-13" r="4" /><circle cx="6" cy="-13" r="4" />
    </g>`;
}

export function drawTrail({ cursor, hops, blades }: TrailSprites) {
  return [hops.map(drawHop), cursor ? drawCursor(cursor) : nothing, blades.map(drawBlade)];
}
