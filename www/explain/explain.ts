// From a story to its explanation. Nothing here touches the page or asks the engine.

import { DEFAULT_CLIENT } from "../element/session.ts";
import { strings } from "../strings/explain.ts";
import type { Prose } from "../strings/prose.ts";
import type { Action, ClientView, Cost } from "../wasm/listscope.js";
import { sum } from "./changes.ts";
import { explainData } from "./lists.ts";
import { actionsOf, eventsOf, type Story } from "./story.ts";
import { explainWait, explainWakes, nameOf } from "./waits.ts";

export interface Explanation {
  title: string;
  /** Empty if the command did nothing worth telling. */
  sentences: Prose[];
  cost: Cost;
}

/** Of a transaction's sentences. */
const QUEUED_TOLD = 3;

/** `clients` are as the story left them. `isCut` says that the engine stopped recording part of the way through. */
export function explain(story: Story, clients: ClientView[], isCut: boolean): Explanation {
  const total = (figure: keyof Cost) => sum(actionsOf(story).map(({ cost }) => cost[figure]));
  return {
    title: titleOf(story.lead, clients),
    sentences: [...explainLead(story, clients, isCut), ...explainWakes(story.woken, clients)],
    cost: {
      nodesVisited: total("nodesVisited"),
      entriesScanned: total("entriesScanned"),
      bytesMoved: total("bytesMoved"),
    },
  };
}

export const isExpiry = ({ client, command }: Action) => client === undefined && command === "EXPIRE";
const isFill = (action: Action) => action.client === undefined && !isExpiry(action);

function titleOf(lead: Action, clients: ClientView[]): string {
  if (isExpiry(lead)) return strings.titleOfExpiry;
  if (isFill(lead)) return strings.title(strings.fill, undefined);
  const name = nameOf(lead, clients);
  if (eventsOf(lead, "timedOut").length > 0) return strings.titleOfWaitEnd(name);
  return strings.title(lead.command, name === DEFAULT_CLIENT ? undefined : name);
}

function explainLead({ lead, queued, woken, unblocked }: Story, clients: ClientView[], isCut: boolean): Prose[] {
  if (isExpiry(lead)) return eventsOf(lead, "keyDeleted").map(({ key }) => strings.keys.expired(key));
  if (isFill(lead)) return [strings.filled];
  if (isCut) return [strings.tooMuch];
  if (queued.length > 0) {
    const told = queued.flatMap((action) => explainData(action, true)).slice(0, QUEUED_TOLD);
    return [strings.transaction(queued.length), ...told, ...(woken.length > 0 ? [strings.wakesAfterTransaction] : [])];
  }
  const remark = strings.remarks[lead.command];
  return [
    ...(remark ? [remark] : []),
    // Where a waiter takes the element at once, the node that it passed through is beside the point.
    ...explainData(lead, woken.length > 0),
    ...explainWait(lead, clients),
    ...unblocked.map((action) => strings.waits.unblocked(nameOf(action, clients))),
  ];
}
