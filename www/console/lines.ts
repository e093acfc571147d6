// How each kind of log line looks. Whatever a user or the engine wrote goes in as text, never as markup.

import { html, nothing } from "lit";
import { duration, keyList } from "../strings/format.ts";
import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import { drawAction } from "../ui/dom.ts";
import type { LogLine } from "../wasm/listscope.js";
import { drawHelp } from "./help.ts";
import { drawPrompt, promptText } from "./prompt.ts";
import { drawTraffic, type TrafficState } from "./traffic.ts";

/** The lines that have a place in the log. */
export type ShownLine = Exclude<LogLine, { kind: "cleared" | "beat" }>;

/** What a line shows only for a while. */
export interface Passing extends TrafficState {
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

export function drawLine(line: ShownLine, passing: Passing, send: Send) {
  switch (line.kind) {
    case "traffic":
      return drawTraffic(line.traffic, passing);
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
      return line.text;
    case "directive":
      return drawDirective(line);
    case "refused": {
      const why = html`<b>${say("console-log-refused", { line: line.line })}</b> ${inWords(line.message)} ${drawOffer(line.offer, send)}`;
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
      return html`${say("console-log-branched")} ${passing.undo && drawAction(say("console-log-undo"), passing.undo)}`;
    case "replayed":
      return say("console-log-replayed");
    case "skipped":
      return say("console-log-skipped", { count: line.count });
  }
}

/** A line that was put in, as a transcript has it. */
export function asTranscript(line: ShownLine): string | undefined {
  switch (line.kind) {
    case "command":
      return `${promptText(line.client, `${line.state}>`)} ${line.text}${line.comment ? `  ${line.comment}` : ""}`;
    case "comment":
    case "directive":
      return line.text;
    case "reset":
      return `## ${line.title ?? say("console-log-reset")}`;
    default:
      return undefined;
  }
}

function drawDirective({ text, effect }: LogLine & { kind: "directive" }) {
  if (!effect) return text;
  if (effect.kind === "crashed")
    return html`${text}<div class="note callout crash">${say("log-crashed", effect)}</div>`;
  return html`<details class="routine"><summary>${say("log-started", effect)}</summary>${text}</details>`;
}

function drawWaiting({ keys, deadline }: LogLine & { kind: "waiting" }, { now }: Passing) {
  if (now === undefined) return say("console-log-waited", { keys: keyList(keys) });
  // Hidden from screen readers, which would read out every tick.
  const timeLeft = deadline === undefined ? "…" : say("console-log-timeLeft", { time: duration(deadline - now) });
  return html`${say("console-log-waiting", { keys: keyList(keys) })}<span aria-hidden="true">${timeLeft}</span>`;
}

function drawReset({ title, opened, restored }: LogLine & { kind: "reset" }, { undo, unpin }: Passing) {
  const buttons =
    undo &&
    html`${drawAction(say("console-log-undo"), undo)}${unpin && drawAction("×", unpin, say("console-log-unpinLabel"))}`;
  const isFresh = !opened && restored === undefined;
  const offer = buttons
    ? html`<small>${isFresh ? say("console-log-dropped") : say("console-log-replaced")}</small> <div>${buttons}</div>`
    : nothing;
  return html`<b>${title || (isFresh ? say("console-log-reset") : opened ? say("console-log-opened") : say("console-log-restored"))}</b> ${offer}`;
}

function drawHeld({ resend, isResent }: Passing) {
  if (resend)
    return html`<div class="note callout">${say("console-log-held")} ${drawAction(say("console-log-sendFromAnother"), resend)}</div>`;
  return html`<div class="note callout">${isResent ? say("console-log-resent") : say("console-log-held")}</div>`;
}

function drawOffer(offer: string | undefined, send: Send) {
  if (offer === undefined) return nothing;
  return html`<button type="button" class="action offer" @click=${() => send(offer)}>${say("console-log-offer")} <code>${offer}</code></button>`;
}
