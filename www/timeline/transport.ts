// The buttons that stop, start and step the clock.

import { html } from "lit";
import { say } from "../strings/say.ts";
import type { TimelineView, WasmEngine } from "../wasm/listscope.js";

const ICONS = {
  toStart: "M2 3h2v10H2zM9 3v10L4 8zM14 3v10L9 8z",
  back: "M3.5 4h2v8h-2zM12.5 4v8L6 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  play: "M4.5 2.5v11L13.5 8z",
  forward: "M10.5 4h2v8h-2zM3.5 4v8L10 8z",
  toNow: "M12 3h2v10h-2zM7 3v10l5-5zM2 3v10l5-5z",
};

type Act = (input: (wasm: WasmEngine) => void) => void;

/** `speed` is the one to play at. */
export function drawTransport(timeline: TimelineView, speed: number, act: Act) {
  const isAtStart = timeline.beat <= timeline.firstBeat;
  const isPaused = timeline.speed === 0;
  // A disabled button would drop the focus, just as someone who steps by keyboard reaches the end.
  const drawButton = (name: keyof typeof ICONS, input: (wasm: WasmEngine) => void, isUseless = false) => html`
    <button type="button" class=${name === "play" || name === "pause" ? "button primary" : "button"} data-control=${name} aria-label=${say(`timeline-${name}`)} title=${say(`timeline-${name}`)}
      aria-disabled=${isUseless} @click=${() => isUseless || act(input)}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>
    </button>`;

  return html`
    <div class="transport">
      ${drawButton("toStart", (wasm) => wasm.seekBeat(timeline.firstBeat), isAtStart)}
      ${drawButton("back", (wasm) => wasm.stepBack(), isAtStart)}
      ${drawButton(isPaused ? "play" : "pause", (wasm) => wasm.setSpeed(isPaused ? speed : 0))}
      ${drawButton("forward", (wasm) => wasm.stepForward())}
      ${drawButton("toNow", (wasm) => wasm.seekPresent(), !timeline.rewound)}
    </div>`;
}
