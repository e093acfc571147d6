// The strips above the input, which say why it may not answer at once and offer a way on.

import { html, nothing } from "lit";
import { lua } from "../engine/lua.ts";
import type { Viewer } from "../frames/viewer.ts";
import { keyList } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { drawAction, drawBar } from "../ui/dom.ts";
import { type ClientView, type Frame, isSavedSession, type TimelineView } from "../wasm/listscope.js";

/** Of each text that waits for Lua. */
const SHOWN_CHARACTERS = 200;

export function drawLuaDownload(waiting: string[] | undefined) {
  if (!waiting) return nothing;
  const starts = waiting.map((text) => text.slice(0, SHOWN_CHARACTERS)).filter((text) => text.trim());
  const texts = starts.map(
    (text) => html`<li class="clipped">${isSavedSession(text) ? say("console-log-opened") : text}</li>`,
  );
  return html`
    <div class="status row downloading wraps" role="status">
      <span class="status-text clipped">${say("console-status-downloadingLua")}</span>
      ${drawAction(say("console-status-cancel"), lua.giveUp)}
      <ul>${texts}</ul>
    </div>`;
}

export function drawPlaying({ playing: progress, busy }: Frame, viewer: Viewer, stop: () => void) {
  if (busy) return html`<div class="status row busy" role="status">${say("console-status-busy")}</div>`;
  if (progress === undefined) return nothing;
  return html`
    <div class="status row playing">
      ${say("console-status-playing")} ${drawBar(progress)}
      ${drawAction(say("console-status-hurry"), () => viewer.act((wasm) => wasm.hurry()))}
      ${drawAction(say("console-status-cancel"), stop)}
    </div>`;
}

export function drawPast({ rewound, seeking, speed, following }: TimelineView, returnToNow: () => void) {
  // A replay under new settings runs through the past too, but nobody stands there.
  if (!rewound || (seeking && speed > 0)) return nothing;
  return html`
    <div class="status row past">
      <span><b>${say("console-status-past")}</b> ${say(following ? "console-status-pastOfServer" : "console-status-pastEffect")}</span>
      ${drawAction(say("console-status-returnToNow"), returnToNow)}
    </div>`;
}

/** In the past, `drawPast` speaks instead. */
export function drawPaused({ speed, hasTimers, rewound, seeking }: TimelineView, resume: () => void) {
  if (speed > 0 || !hasTimers || rewound || seeking) return nothing;
  return html`
    <div class="status row paused">
      <span class="status-text clipped">${say("console-status-paused")}</span>
      ${drawAction(say("console-status-resume"), resume)}
    </div>`;
}

/** Undefined unless the client is blocked, subscribed or monitoring. */
export function drawOccupation({ waitingOn, subscriptions, isMonitor }: ClientView, interrupt: () => void) {
  const isBlocked = waitingOn.length > 0;
  if (!isBlocked && subscriptions === 0 && !isMonitor) return undefined;
  const listening = isMonitor
    ? say("console-status-monitoring")
    : say("console-status-subscribed", { count: subscriptions });
  return html`
    <div class="status row ${isBlocked ? "blocked" : "listening"}">
      <span class="status-text clipped">${isBlocked ? say("console-status-blocked", { keys: keyList(waitingOn) }) : listening}</span>
      ${drawAction(isBlocked ? say("console-status-interrupt") : say("console-status-stopListening"), interrupt)}
      <kbd>Esc</kbd>
    </div>`;
}
