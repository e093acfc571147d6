// The parts of a list. Each is drawn from its own origin, at the size that it has at this moment.

import { nothing, svg } from "lit";
import type { Excerpt } from "../../wasm/listscope.js";
import { AXIS, NODE } from "../layout/metrics.ts";
import type { Box, EntryShape, FoldShape, LinkShape, NodeShape, NoteShape } from "../layout/shapes.ts";
import type { Pose } from "../motion/pose.ts";

/** A link to the next row runs this far above it, between the notes and the TAIL label. */
const GUTTER = 20;

const PLEATS = 12;
const PLEAT_DEPTH = 6;

/** The outline of a compressed node: its sides fold in, like a concertina's. */
function pleated({ width, height, squeeze }: Pose): string {
  const side = (way: number) => {
    const fold = (at: number) => `l${(at % 2 ? way : -way) * PLEAT_DEPTH * squeeze} ${(way * height) / PLEATS}`;
    return Array.from({ length: PLEATS }, (_, at) => fold(at)).join("");
  };
  return `M0 0H${width}${side(1)}H0${side(-1)}Z`;
}

export function drawNode({ node, caption }: NodeShape, pose: Pose) {
  const { width, height, squeeze } = pose;
  const track = width - 2 * NODE.padding;
  const bar = (name: string, length: number) =>
    svg`<rect class=${name} x=${NODE.padding} y=${height - 13} width=${length} height="5" rx="2.5" />`;
  const full = Math.max(5, track * node.fullness);
  const saved = node.compressedSize === undefined ? 0 : 1 - node.compressedSize / node.size;
  const held = Math.max(5, full * (1 - squeeze * saved));
  const bars = [bar("track", track), squeeze > 0 ? bar("unpacked", full) : nothing, bar("fill", held)];
  return svg`
    <rect class="casing" width=${width} height=${height} rx=${node.plain ? 0 : 10} opacity=${1 - squeeze} />
    ${squeeze > 0 ? svg`<path class="pleats" d=${pleated(pose)} opacity=${Math.min(1, 2 * squeeze)} />` : nothing}
    <g class="lens" transform="translate(${width - NODE.padding - 8} 13.5)">
      <circle r="4.5" /><path d="M3.5 3.5l3.5 3.5M-2 0h4" /><path class="upright" d="M0 -2v4" />
    </g>
    <text class="caption" x=${NODE.padding} y="15">${caption}</text>
    ${node.plain ? nothing : bars}`;
}

/** Strings have rounded corners, integers round ends, and the element of a plain node square ones. */
export function drawChip(value: Excerpt, label: string, { width, height }: Box, plain = false) {
  const radius = value.integer ? height / 2 : 6;
  return svg`
    <rect class="chip" width=${width} height=${height} rx=${plain ? 0 : radius} />
    <text class="value" x=${width / 2} y=${height / 2}>${label}</text>`;
}

export function drawEntry({ value, label, caption, node }: EntryShape, box: Box) {
  return svg`
    <title>${value.text}</title>
    ${drawChip(value, label, box, node.plain)}
    <text class="caption centred" x=${box.width / 2} y=${box.height + 11}>${caption}</text>`;
}

export function drawFold({ variant, lines }: FoldShape, { width, height }: Box) {
  const outline = svg`<rect class="outline" width=${width} height=${height} rx="10" />`;
  const dots = (y: number) => svg`<path class="dots" d="M${width / 2 - 7} ${y}h0m7 0h0m7 0h0" />`;
  const words = (y: number) =>
    lines.map((line, at) => svg`<text class="caption centred" x=${width / 2} y=${y + 16 * at}>${line}</text>`);
  if (variant === "within") return [outline, dots(height / 2), words(height + 11)];
  return variant === "nodes" ? [outline, dots(AXIS - 14), words(AXIS + 6)] : [outline, words(height / 2 - 8)];
}

export function drawLink({ variant }: LinkShape, { width, height }: Box) {
  const backwards = (y: number) => `M${width - 3} ${y}H3m6 -4l-6 4l6 4`;
  const path = {
    both: `M3 -7H${width - 3}m-6 -4l6 4l-6 4${backwards(7)}`,
    waits: backwards(0),
    wraps: `M-4 8l4 -6l4 6M0 2V${height - GUTTER}H${width}V${height - 2}m-4 -6l4 6l4 -6`,
  }[variant];
  return svg`<path d=${path} />`;
}

export function drawNote({ text, shift }: NoteShape, { width }: Box) {
  return svg`
    <path d="M1 4v4H${width - 1}v-4" />
    <text class="centred" x=${width / 2 + shift} y="18">${text}</text>`;
}
