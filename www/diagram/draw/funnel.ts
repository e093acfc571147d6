import { svg } from "lit";

/** A level stretch. */
interface Edge {
  x: number;
  y: number;
  width: number;
}

/** Joins a detail to its enlargement below. Every step of the zoom is drawn with one. */
export function drawFunnel(top: Edge, foot: Edge) {
  const middle = (top.y + foot.y) / 2;
  const [topRight, footRight] = [top.x + top.width, foot.x + foot.width];
  const down = `M${top.x} ${top.y}C${top.x} ${middle} ${foot.x} ${middle} ${foot.x} ${foot.y}`;
  const up = `C${footRight} ${middle} ${topRight} ${middle} ${topRight} ${top.y}`;
  return svg`<path class="funnel" d="${down}H${footRight}${up}Z" />`;
}
