// How each kind of log line looks. Whatever a user or the engine wrote goes in as text, never as markup.

import { html, nothing } from "lit";
import { DEFAULT_CLIENT } from "../frames/viewer.ts";
import { strings } from "../strings/console.ts";
import { inWords } from "../strings/messages.ts";
import { drawAction } from "../ui/dom.ts";
import type { LogLine } from "../wasm/listscope.js";
import { drawHelp } from "./help.ts";

/** The lines that have a place in the log. */
export type ShownLine = Exclude<LogLine, { kind: "cleared" | "beat" }>;

/** What a line shows only for a while. */
export interface Passing {
  /** The time, while a wait goes on. */
  now?: number;
  /** While a command is held. */
  resend?(): void;
  isResent?: boolean;
  /** While there is something to bring back. */
  undo?(): void;
  /** While the line stays at the top. */
  unpin?(): void;
}

type Send = (text: string) => void;

const { log } = strings;

/** `mark` ends it, such as `>`, `[1](TX)>` or `<`. */
export function drawPrompt(client: string, mark: string) {
  const named = client !== DEFAULT_CLIENT;
  return html`<span class="prompt" ?data-named=${named}>${named ? client : ""}${mark}</span>`;
}

export function drawLine(line: ShownLine, passing: Passing, send: Send) {
  switch (line.kind) {
    case "command": {
      const comment = line.comment ? html`  <span class="dim">${line.comment}</span>` : nothing;
      return html`${drawPrompt(line.client, `${line.state}>`)} ${line.text}${comment}`;
    }
    case "reply": {
      const addressee = line.late ? html`<div>${drawPrompt(line.client, "<")}</div>` : nothing;
      return html`${addressee}<div class="reply-text" ?data-error=${line.error !== undefined}>${line.text}</div>`;
    }
    case "pushed":
      return html`<div>${drawPrompt(line.client, "<")}</div><div class="reply-text">${line.text}</div>`;
    case "comment":
    case "directive":
      return line.text;
    case "refused": {
      const why = html`<b>${log.refused(line.line)}</b> ${inWords(line.message)} ${drawOffer(line.offer, send)}`;
      return html`<div class="dim">${line.text}</div><div class="note callout">${why}</div>`;
    }
    case "hint":
      return html`<div class="note callout">${inWords(line.message)} ${drawOffer(line.offer, send)}</div>`;
    case "help":
      return drawHelp(line.help, send);
    case "waiting":
      return drawWaiting(line, passing);
    case "held":
      return drawHeld(passing);
    case "reset":
      return drawReset(line, passing);
    case "branched":
      return html`${log.branched} ${passing.undo && drawAction(log.undo, passing.undo)}`;
    case "replayed":
      return log.replayed;
    case "skipped":
      return log.skipped(line.count);
  }
}

function drawWaiting({ keys, deadline }: LogLine & { kind: "waiting" }, { now }: Passing) {
  if (now === undefined) return log.waited(keys);
  // Hidden from screen readers, which would read out every tick.
  const timeLeft = log.timeLeft(deadline === undefined ? undefined : deadline - now);
  return html`${log.waiting(keys)}<span aria-hidden="true">${timeLeft}</span>`;
}

function drawReset({ title, opened, restored }: LogLine & { kind: "reset" }, { undo, unpin }: Passing) {
  const buttons = undo && html`${drawAction(log.undo, undo)}${unpin && drawAction(log.unpin, unpin, log.unpinLabel)}`;
  const isFresh = !opened && restored === undefined;
  const offer = buttons ? html`<small>${isFresh ? log.dropped : log.replaced}</small> <div>${buttons}</div>` : nothing;
  return html`<b>${title || (isFresh ? log.reset : opened ? log.opened : log.restored)}</b> ${offer}`;
}

function drawHeld({ resend, isResent }: Passing) {
  if (resend) return html`<div class="note callout">${log.held} ${drawAction(log.sendFromAnother, resend)}</div>`;
  return html`<div class="note callout">${isResent ? log.resent : log.held}</div>`;
}

function drawOffer(offer: string | undefined, send: Send) {
  if (offer === undefined) return nothing;
  return html`<button type="button" class="action offer" @click=${() => send(offer)}>${log.offer} <code>${offer}</code></button>`;
}
