// The parts of a consumer group. Each is drawn from its own origin, at the size that it has at this moment.

import { svg } from "lit";
import { number } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { ConsumerView, GroupView, PendingView, Time } from "../../../wasm/listscope.js";
import { captionWidth } from "../../layout/measure.ts";
import type { Box } from "../../layout/shapes.ts";
import { visible } from "../../layout/text.ts";
import { idleFor, shortId } from "./captions.ts";

type Standing = "unread" | "pending" | "done";

/** An empty ring, a clock's hands and a tick, so that a standing does not rest on colour. */
const SIGNS: Record<Standing, string> = { unread: "", pending: "M0 -3.5V0l2.5 2", done: "M-3.5 0l2.5 3l4.5 -5.5" };

const sign = (standing: Standing) =>
  svg`<g class="sign ${standing}"><circle r=${standing === "unread" ? 5 : 7.5} /><path d=${SIGNS[standing]} /></g>`;

export const mark = (standing: Standing) => svg`<title>${say(`stream-standing-${standing}`)}</title>${sign(standing)}`;

export function legend({ width }: Box) {
  let x = width + 12;
  return (["unread", "pending", "done"] as const).map((standing) => {
    const text = say(`stream-standing-${standing}`);
    x -= captionWidth(text) + 26;
    return svg`<g transform="translate(${x + 8} 0) scale(0.9)">${sign(standing)}<text x="13">${text}</text></g>`;
  });
}

export const panel = ({ width, height }: Box) => svg`<rect class="panel" width=${width} height=${height} rx="10" />`;

export const line = ({ width }: Box) => svg`<path d="M0 0H${width}" />`;

export const stem = ({ height }: Box) =>
  svg`<path d="M0 0V${height}" /><path class="tip" d="M-5 ${height + 1}l5 -8l5 8z" />`;

export const flag = (group: GroupView, name: string, facts: string, isLeft: boolean, { width, height }: Box) => svg`
  <title>${say("stream-groupTitle", { name: group.name, cursor: group.cursor })}</title>
  <rect width=${width} height=${height} rx="6" />
  <text class="name centred" x=${width / 2} y=${height / 2}>${name}</text>
  <text class="facts" text-anchor=${isLeft ? "end" : "start"} x=${isLeft ? -8 : width + 8} y=${height / 2}>${facts}</text>`;

export const consumer = ({ name, pendingCount }: ConsumerView, label: string) => svg`
  <title>${name}</title>
  <text class="name" y="13">${visible(label)}</text>
  <text y="30">${say("stream-pendingCount", { count: pendingCount })}</text>`;

export function pending(view: PendingView, label: string, isAcknowledged: boolean, box: Box, clock: Time) {
  const { id, pairs, deliveries, deliveredAt } = view;
  const status = isAcknowledged ? say("stream-acknowledged") : `${shortId(id)} · ${idleFor(clock - deliveredAt)}`;
  return svg`
    <title>${say("stream-pendingTitle", { id, count: deliveries })}</title>
    <g class=${isAcknowledged ? "acknowledged" : pairs.length === 0 ? "gone" : "held"}>
      <rect width=${box.width} height=${box.height} rx="6" />
      <text class="value" x="8" y="14">${label}</text>
      <text class="deliveries ${deliveries > 1 ? "again" : ""}" x=${box.width - 7} y="14">${`×${deliveries < 1000 ? deliveries : "1k+"}`}</text>
      <text class="status" x="8" y="31">${status}</text>
    </g>`;
}

export const more = (count: number) => svg`<text x="2" y="21">${`+${number(count)}`}</text>`;

export const pager = (text: string, { width, height }: Box) =>
  svg`<rect width=${width} height=${height} /><text y=${height / 2}>${text}</text>`;
