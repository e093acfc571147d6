import { html } from "lit";
import { live } from "lit/directives/live.js";
import { withFraction } from "../element/dom.ts";
import type { Session } from "../element/session.ts";
import { strings } from "../strings/timeline.ts";
import type { Frame } from "../wasm/listscope.js";

const STOPS = 1000;
const ARROWS_BACK: Partial<Record<string, boolean>> = {
  ArrowLeft: true,
  ArrowDown: true,
  ArrowRight: false,
  ArrowUp: false,
};

/** All of history on one slider. Its arrow keys go by beats, since a stretch of time may hold none or thousands. */
export class Slider {
  readonly #session: Session;
  /** What a screen reader is told. It stands still while the clock runs, or it would be read out without end. */
  #spoken = "";

  constructor(session: Session) {
    this.#session = session;
  }

  draw({ now, timeline }: Frame) {
    const { origin, start, end, beat, lastBeat, rewound, seeking, speed } = timeline;
    const stop = rewound ? Math.round(((now - start) / Math.max(end - start, 1)) * STOPS) : STOPS;
    if (!seeking) this.#spoken = speed > 0 ? strings.playing : strings.position(now - origin, beat, lastBeat);

    const scrub = ({ target }: { target: HTMLInputElement }) => {
      const share = target.valueAsNumber / STOPS;
      this.#session.act((core) =>
        share === 0
          ? core.seekBeat(timeline.firstBeat)
          : core.seekTime(share === 1 ? end : start + share * (end - start)),
      );
    };
    const step = (event: KeyboardEvent) => {
      const isBack = ARROWS_BACK[event.key];
      if (isBack === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#session.act((core) => {
        if (isBack) core.stepBack();
        else if (beat < lastBeat) core.stepForward();
        else core.seekTime(end);
      });
    };
    return html`<input type="range" class="scrubber" max=${STOPS} ${withFraction(stop / STOPS)} .value=${live(String(stop))}
      aria-label=${strings.slider} aria-valuetext=${this.#spoken} @input=${scrub} @keydown=${step} />`;
  }
}
