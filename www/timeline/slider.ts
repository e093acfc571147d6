import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { fractionStyle } from "../ui/dom.ts";
import type { Frame } from "../wasm/listscope.js";
import { clock } from "./clock.ts";

const STOPS = 1000;
const ARROWS_BACK: Partial<Record<string, boolean>> = {
  ArrowLeft: true,
  ArrowDown: true,
  ArrowRight: false,
  ArrowUp: false,
};

/** All of history on one slider. Its arrow keys go by beats, since a stretch of time may hold none or thousands. */
export class Slider {
  readonly #viewer: Viewer;
  /** What a screen reader is told. It stands still while the clock runs, or it would be read out without end. */
  #spoken = "";

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  draw({ now, timeline }: Frame) {
    const { origin, start, end, beat, lastBeat, rewound, seeking, speed } = timeline;
    const stop = rewound ? Math.round(((now - start) / Math.max(end - start, 1)) * STOPS) : STOPS;
    if (!seeking)
      this.#spoken =
        speed > 0
          ? say("timeline-playing")
          : say("timeline-position", { time: clock(now - origin, 1), step: beat, steps: lastBeat });

    const scrub = ({ target }: { target: HTMLInputElement }) => {
      const share = target.valueAsNumber / STOPS;
      this.#viewer.act((wasm) => {
        if (share === 0) wasm.seekBeat(timeline.firstBeat);
        else if (share === 1) wasm.seekPresent();
        else wasm.seekTime(start + share * (end - start));
      });
    };
    const step = (event: KeyboardEvent) => {
      const isBack = ARROWS_BACK[event.key];
      if (isBack === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#viewer.act((wasm) => {
        if (isBack) wasm.stepBack();
        else if (beat < lastBeat) wasm.stepForward();
        else wasm.seekPresent();
      });
    };
    return html`<input type="range" class="scrubber" max=${STOPS} .style=${fractionStyle(stop / STOPS)} .value=${live(String(stop))}
      aria-label=${say("timeline-slider")} aria-valuetext=${this.#spoken} @input=${scrub} @keydown=${step} />`;
  }
}
