// The strips above the input, which say why it may not answer at once and offer a way on.

import { html, nothing } from "lit";
import { drawAction, drawBar } from "../element/dom.ts";
import type { Session } from "../element/session.ts";
import { strings } from "../strings/console.ts";
import type { TimelineView } from "../wasm/listscope.js";

const { status } = strings;

export function drawPlaying(progress: number | undefined, session: Session) {
  if (progress === undefined) return nothing;
  return html`
    <div class="status playing">
      ${status.playing} ${drawBar(progress)}
      ${drawAction(status.hurry, () => session.act((core) => core.hurry()))}
      ${drawAction(status.cancel, () => session.act((core) => core.cancel()))}
    </div>`;
}

export function drawPast({ rewound, seeking, speed }: TimelineView, returnToNow: () => void) {
  // A replay under new settings runs through the past too, but nobody stands there.
  if (!rewound || (seeking && speed > 0)) return nothing;
  return html`
    <div class="status past">
      <span><b>${status.past}</b> ${status.pastEffect}</span>
      ${drawAction(status.returnToNow, returnToNow)}
    </div>`;
}

export function drawBlocked(keys: string[], interrupt: () => void) {
  if (keys.length === 0) return nothing;
  return html`
    <div class="status blocked">
      <span class="status-text">${status.blocked(keys)}</span>
      ${drawAction(status.interrupt, interrupt)}
      <kbd>${status.interruptKey}</kbd>
    </div>`;
}
