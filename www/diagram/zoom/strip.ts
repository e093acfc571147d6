// A whole list in one line: a bar for each node, or for each bucket of nodes, as tall as it is full.

import { html, render, svg } from "lit";
import { Throttle } from "../../frames/throttle.ts";
import { say } from "../../strings/say.ts";
import { createElement } from "../../ui/dom.ts";
import type { NodeBucket } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";
import { onStrip, runsOf } from "../draw/lenses.ts";
import { STRIP } from "../layout/metrics.ts";
import type { NodeShape } from "../layout/shapes.ts";

const NARROWEST_BAR = 6;

/** One path for each look, since there are hundreds of bars. Compressed nodes are hollow, and plain ones stand out. */
function drawBars(buckets: NodeBucket[], nodeCount: number, width: number) {
  const paths = { track: "", packed: "", compressed: "", plain: "" };
  let position = 0;
  for (const { nodes, fullness, compressed, plain } of buckets) {
    const slot = (nodes / nodeCount) * width;
    const gap = Math.min(3, slot / 3);
    const left = (position / nodeCount) * width + gap / 2;
    const bar = (height: number) =>
      `M${left.toFixed(1)} ${STRIP.height}v${-height}h${(slot - gap).toFixed(1)}v${height}z`;
    paths.track += bar(STRIP.height);
    const look = plain > 0 ? "plain" : 2 * compressed > nodes ? "compressed" : "packed";
    paths[look] += bar(look === "plain" ? STRIP.height + 4 : Math.max(2, Math.round(fullness * STRIP.height)));
    position += nodes;
  }
  return Object.entries(paths).map(([look, path]) => svg`<path class=${look} d=${path} />`);
}

export class Strip {
  readonly element = createElement("div", "key-strip");
  readonly throttle = new Throttle();
  readonly #context: CardContext;
  readonly #goTo: (index: number) => void;
  #bars: unknown;
  #nodesPerBar = 1;
  #nodeCount = 0;
  #position = 0;

  constructor(context: CardContext, goTo: (index: number) => void) {
    this.#context = context;
    this.#goTo = goTo;
  }

  /** `shown` are the nodes in the picture below, of which the one at `position` has the attention. */
  draw(nodeCount: number, shown: NodeShape[], position: number, width: number, now: number): void {
    this.#nodeCount = nodeCount;
    this.#position = position;
    this.throttle.run(now, () => {
      const buckets = this.#context.wasm.buckets(this.#context.key, Math.floor(width / NARROWEST_BAR));
      this.#bars = drawBars(buckets, nodeCount, width);
      this.#nodesPerBar = Math.round(nodeCount / buckets.length);
    });
    const windows = runsOf(shown.map((shape) => ({ shape }))).map(([first, last]) => {
      const window = onStrip(first.shape.node.position, last.shape.node.position, nodeCount, width);
      return svg`<rect class="window" x=${window.x} y="-3" width=${window.width} height=${STRIP.height + 6} rx="3" />`;
    });
    render(
      html`
        <p class="strip-caption dim">${say("diagram-strip-caption", { nodes: nodeCount, perBar: this.#nodesPerBar })}</p>
        <div class="strip-bars" role="slider" tabindex="0" aria-label=${say("diagram-strip-label")} aria-valuemin="1"
          aria-valuemax=${nodeCount} aria-valuenow=${position + 1} aria-valuetext=${say("diagram-strip-at", { node: position + 1, total: nodeCount })}
          @pointerdown=${this.#pressed} @pointermove=${this.#dragged} @keydown=${this.#keyed}>
          <svg height=${STRIP.height} aria-hidden="true">${this.#bars}${windows}</svg>
        </div>`,
      this.element,
    );
  }

  readonly #pressed = (event: PointerEvent) => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#dragged(event);
  };

  readonly #dragged = (event: PointerEvent) => {
    const bars = event.currentTarget as Element;
    if (!bars.hasPointerCapture(event.pointerId)) return;
    const { left, width } = bars.getBoundingClientRect();
    this.#moveTo(Math.floor(((event.clientX - left) / width) * this.#nodeCount));
  };

  readonly #keyed = (event: KeyboardEvent) => {
    const [all, page] = [this.#nodeCount, Math.ceil(this.#nodeCount / 10)];
    const arrows = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
    const step = { ...arrows, PageDown: -page, PageUp: page, Home: -all, End: all }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.#moveTo(this.#position + step);
  };

  #moveTo(position: number): void {
    this.#position = Math.max(0, Math.min(position, this.#nodeCount - 1));
    const [node] = this.#context.wasm.nodes(this.#context.key, this.#position, 1);
    if (node) this.#goTo(node.firstIndex);
  }
}
