// From a story to its explanation. Nothing here touches the page or asks the engine.

import { DEFAULT_CLIENT } from "../element/session.ts";
import { strings } from "../strings/explain.ts";
import type { Prose } from "../strings/prose.ts";
import type { Action, ClientView, Cost } from "../wasm/listscope.js";
import { sum } from "./changes.ts";
import { explainData } from "./lists.ts";
import { actionsOf, eventsOf, isAboutStreams, isScript, type Story } from "./story.ts";
import type * as Streams from "./streams.ts";
import { explainWait, explainWakes, nameOf } from "./waits.ts";

export interface Explanation {
  title: string;
  /** Empty if the command did nothing worth telling. */
  sentences: Prose[];
  cost: Cost;
  /** Whether it ran commands that can be stepped through. */
  hasSteps: boolean;
}

export interface Circumstances {
  /** As the story left them. */
  clients: ClientView[];
  /** The engine stopped recording part of the way through. */
  isCut: boolean;
  failed: boolean;
  /** Needed for a story about streams. */
  streams: typeof Streams | undefined;
}

/** Of the sentences about a transaction's or a script's commands. */
const QUEUED_TOLD = 3;

export function explain(story: Story, circumstances: Circumstances): Explanation {
  const { clients, streams } = circumstances;
  // A long fill comes in slices, and the cost of one would be taken for that of the whole.
  const counted = isFill(story.lead) ? [] : actionsOf(story);
  const total = (figure: keyof Cost) => sum(counted.map(({ cost }) => cost[figure]));
  return {
    title: titleOf(story.lead, clients),
    sentences: [...explainLead(story, circumstances), ...explainWakes(story.woken, clients, streams)],
    hasSteps: story.queued.length > 0,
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

function explainChanges(action: Action, brief: boolean, { streams }: Circumstances): Prose[] {
  return streams && isAboutStreams(action) ? streams.explainChanges(action, brief) : explainData(action, brief);
}

function explainNested({ lead, queued, woken }: Story, circumstances: Circumstances): Prose[] {
  const told = queued.flatMap((action) => explainChanges(action, true, circumstances));
  const unwaited = queued.find(({ command, events }) => /^B[LR]/.test(command) && events.length === 0);
  return [
    isScript(lead) ? strings.script(queued.length) : strings.transaction(queued.length),
    ...told.slice(0, QUEUED_TOLD),
    ...(told.length > QUEUED_TOLD ? [strings.andMore] : []),
    ...(unwaited ? [strings.didNotWait(unwaited.command)] : []),
    ...(circumstances.failed ? [strings.scriptFailed] : []),
    ...(woken.length > 0 ? [strings.wakesAfterTransaction] : []),
  ];
}

function remarkOn(action: Action): Prose | undefined {
  if (action.events.length > 0) return strings.remarks[action.command];
  const idle = strings.idle.find(([commands]) => commands.test(action.command))?.[1];
  return strings.remarks[action.command] ?? idle;
}

function explainLead(story: Story, circumstances: Circumstances): Prose[] {
  const [{ lead, queued, woken, unblocked }, { clients, isCut, streams }] = [story, circumstances];
  if (isExpiry(lead)) return eventsOf(lead, "keyDeleted").map(({ key }) => strings.keys.expired(key));
  if (isFill(lead)) return [strings.filled];
  if (isCut) return [strings.tooMuch];
  if (queued.length > 0 || isScript(lead)) return explainNested(story, circumstances);
  const remark = remarkOn(lead);
  return [
    ...(remark ? [remark] : []),
    // Where a waiter takes the element at once, the node that it passed through is beside the point.
    ...explainChanges(lead, woken.length > 0, circumstances),
    ...explainWait(lead, clients, streams),
    ...unblocked.map((action) => strings.waits.unblocked(nameOf(action, clients))),
  ];
}
