// The words around a picture: a card's heading and spoken summary, and what stands before and after the cards.

import { html, nothing } from "lit";
import { duration, sentences } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import { drawAction } from "../../ui/dom.ts";
import type { KeyView, Time } from "../../wasm/listscope.js";
import type { KeyActivity } from "../follow/touches.ts";
import type { Shape } from "../layout/shapes.ts";
import { visible } from "../layout/text.ts";
import { rendererOf } from "../values/renderers.ts";

const NAMES_SPOKEN = 3;
/** More characters do not fit beside a badge on a narrow card. */
const SHORT_NAME = 8;

export type LatestCommand = Pick<KeyActivity, "command" | "cost">;

function describeCommand({ command, cost }: LatestCommand): string {
  return cost
    ? `${command} ${say("diagram-cost", { nodes: cost.nodesVisited, entries: cost.entriesScanned })}`
    : command;
}

export function drawHeading(
  { key, database, value, expiresAt, waiterCount }: KeyView,
  latest: LatestCommand | undefined,
  clock: Time,
) {
  const renderer = rendererOf(value.kind);
  const { badge, facts } = renderer.describe(value, waiterCount);
  const waiting =
    waiterCount > 0
      ? ` · ${say("diagram-waiting", { count: waiterCount, served: renderer.readersGetCopies ? "together" : "inTurn" })}`
      : "";
  return html`
    ${drawName(key, database)}
    ${badge === undefined ? nothing : html`<span class="key-badge badge" data-encoding=${badge}>${badge}</span>`}
    <span class="key-facts clipped">${facts + waiting}</span>
    ${expiresAt === undefined ? nothing : html`<span class="key-expiry problem">${say("diagram-expiresIn", { time: duration(expiresAt - clock) })}</span>`}
    <span class="key-command clipped" aria-hidden="true">${latest && describeCommand(latest)}</span>`;
}

export function drawName(name: string, database = 0) {
  const badge = say("database-badge", { database: String(database) });
  const place = database === 0 ? nothing : html`<small class="key-database">${badge}</small>`;
  return html`${place}<span class="key-name clipped" ?data-long=${name.length > SHORT_NAME} title=${name}><bdi dir="ltr">${visible(name)}</bdi></span>`;
}

/** The picture in words. `opening` tells of its value. */
export function summarise(view: KeyView, shapes: Shape[], opening: string[]): string {
  const said = [...opening];
  const names = shapes.flatMap((shape) => (shape.kind === "waiter" && !shape.place.outcome ? [shape.place.name] : []));
  if (names.length > 0)
    said.push(
      say("diagram-summary-waiters", {
        count: view.waiterCount,
        names: names.slice(0, NAMES_SPOKEN).join(say("separator-then")),
      }),
    );
  return sentences(said);
}

export function drawEmptyState(isServed: boolean) {
  return html`
    <div class="diagram-empty card dim">
      <div class="diagram-sketch" aria-hidden="true"><i></i><i></i><i></i></div>
      <strong>${say("diagram-empty-title")}</strong>
      <span>${say(isServed ? "diagram-empty-served" : "diagram-empty-invitation")}</span>
      ${isServed ? nothing : html`<code>RPUSH jobs a b c</code>`}
    </div>`;
}

export function drawFooter(save: () => void) {
  return html`<p class="diagram-footer row dim"><span class="diagram-hint">${say("diagram-zoomHint")}</span>${drawAction(say("diagram-save"), save)}</p>`;
}
