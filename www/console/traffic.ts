// The line of a program or a simulated client: a command with its reply, which opens to all that there is of both.

import { html, nothing } from "lit";
import { say } from "../strings/say.ts";
import type { Traffic } from "../wasm/listscope.js";
import { drawPrompt } from "./prompt.ts";

export interface TrafficState {
  /** How often it has been sent, up to the moment that is shown. */
  count?: number;
  isWaiting?: boolean;
  isOpen?: boolean;
}

export function drawTraffic(traffic: Traffic, { count = 1, isWaiting, isOpen }: TrafficState) {
  const { client, state, command, reply, isError, calls, hasMoreCalls } = traffic;
  const outcome = reply?.brief ?? say(isWaiting ? "log-waiting" : "log-unanswered");
  const callCount = calls.length > 0 && say(hasMoreCalls ? "log-firstCalls" : "log-calls", { count: calls.length });
  return html`<details><summary tabindex="-1">${drawPrompt(client, command ? `${state}>` : "<")} ${command?.brief}${
    callCount ? html` <span class="calls dim">${callCount}</span>` : nothing
  } <span class="reply-text dim" ?data-error=${isError} ?data-answer=${Boolean(command && reply?.brief)}>${outcome}</span>${
    count > 1 ? html` <b class="repeats">${say("log-repeats", { count })}</b>` : nothing
  }</summary>${isOpen ? drawWhole(traffic) : nothing}</details>`;
}

function drawWhole({ command, reply, isError, calls }: Traffic) {
  return html`<div class="traffic-whole"><div>${command?.full}</div>${calls.map(
    (call) => html`<div class="call">${call.command} <span class="dim" data-answer>${call.reply}</span></div>`,
  )}<div class="reply-text dim" ?data-error=${isError}>${reply?.full}</div></div>`;
}

/** Tab passes over these lines, as there may be a thousand. Enter goes to the last, and the arrows move among them. */
export function moveAmongTraffic(box: HTMLElement, event: KeyboardEvent): void {
  const lines = [...box.querySelectorAll<HTMLElement>(".line summary")];
  const at = lines.indexOf(event.target as HTMLElement);
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const next = event.target === box && event.key === "Enter" ? lines.at(-1) : at >= 0 && step && lines[at + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
