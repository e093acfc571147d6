// The strips above the input, which say why it may not answer at once and offer a way on.

import { html, nothing } from "lit";
import { lua } from "../engine/lua.ts";
import type { Viewer } from "../frames/viewer.ts";
import { strings } from "../strings/console.ts";
import { drawAction, drawBar } from "../ui/dom.ts";
import { type ClientView, type Frame, isSavedSession, type TimelineView } from "../wasm/listscope.js";

const { status } = strings;

/** Of each text that waits for Lua. */
const SHOWN_CHARACTERS = 200;

export function drawLuaDownload(waiting: string[] | undefined) {
  if (!waiting) return nothing;
  const starts = waiting.map((text) => text.slice(0, SHOWN_CHARACTERS)).filter((text) => text.trim());
  const texts = starts.map(
    (text) => html`<li class="clipped">${isSavedSession(text) ? strings.log.opened : text}</li>`,
  );
  return html`
    <div class="status row downloading wraps" role="status">
      <span class="status-text clipped">${status.downloadingLua}</span>
      ${drawAction(status.cancel, lua.giveUp)}
      <ul>${texts}</ul>
    </div>`;
}

export function drawPlaying({ playing: progress, busy }: Frame, viewer: Viewer) {
  if (busy) return html`<div class="status row busy" role="status">${status.busy}</div>`;
  if (progress === undefined) return nothing;
  return html`
    <div class="status row playing">
      ${status.playing} ${drawBar(progress)}
      ${drawAction(status.hurry, () => viewer.act((wasm) => wasm.hurry()))}
      ${drawAction(status.cancel, () => viewer.act((wasm) => wasm.cancel()))}
    </div>`;
}

export function drawPast({ rewound, seeking, speed }: TimelineView, returnToNow: () => void) {
  // A replay under new settings runs through the past too, but nobody stands there.
  if (!rewound || (seeking && speed > 0)) return nothing;
  return html`
    <div class="status row past">
      <span><b>${status.past}</b> ${status.pastEffect}</span>
      ${drawAction(status.returnToNow, returnToNow)}
    </div>`;
}

/** In the past, `drawPast` speaks instead. */
export function drawPaused({ speed, hasTimers, rewound, seeking }: TimelineView, resume: () => void) {
  if (speed > 0 || !hasTimers || rewound || seeking) return nothing;
  return html`
    <div class="status row paused">
      <span class="status-text clipped">${status.paused}</span>
      ${drawAction(status.resume, resume)}
    </div>`;
}

/** Undefined unless the client is blocked, subscribed or monitoring. */
export function drawOccupation({ waitingOn, subscriptions, isMonitor }: ClientView, interrupt: () => void) {
  const isBlocked = waitingOn.length > 0;
  if (!isBlocked && subscriptions === 0 && !isMonitor) return undefined;
  const listening = isMonitor ? status.monitoring : status.subscribed(subscriptions);
  return html`
    <div class="status row ${isBlocked ? "blocked" : "listening"}">
      <span class="status-text clipped">${isBlocked ? status.blocked(waitingOn) : listening}</span>
      ${drawAction(isBlocked ? status.interrupt : status.stopListening, interrupt)}
      <kbd>${status.interruptKey}</kbd>
    </div>`;
}
