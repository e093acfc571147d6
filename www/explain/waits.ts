// Why a client blocked, and why it was the one to wake.

import { strings } from "../strings/explain.ts";
import type { Prose } from "../strings/prose.ts";
import type { Action, ClientView } from "../wasm/listscope.js";
import { changesOf, elementsOf } from "./changes.ts";
import { eventsOf, isAboutStreams } from "./story.ts";
import type * as Streams from "./streams.ts";

/** Beyond these, woken clients are only counted. */
const WAKES_TOLD = 3;

const say = strings.waits;

export const nameOf = ({ client }: Action, clients: ClientView[]) =>
  clients.find(({ id }) => id === client)?.name || `#${client}`;

const blockedOn = (key: string, clients: ClientView[]) => clients.filter(({ waitingOn }) => waitingOn.includes(key));
const wakingKey = (action: Action) => eventsOf(action, "woken")[0]?.key ?? "";

export function explainWait(action: Action, clients: ClientView[], streams?: typeof Streams): Prose[] {
  const parked = eventsOf(action, "parked").map(({ keys }) => {
    const ahead = blockedOn(keys[0] ?? "", clients).filter(({ id }) => id !== action.client).length;
    const deadline = clients.find(({ id }) => id === action.client)?.deadline;
    const timeout = deadline === undefined ? undefined : deadline - action.time;
    return streams && isAboutStreams(action)
      ? streams.explainParked(action, keys, timeout)
      : say.parked(keys, ahead, timeout);
  });
  return [...parked, ...eventsOf(action, "timedOut").map(({ keys }) => say.timedOut(keys))];
}

export function explainWakes(woken: Action[], clients: ClientView[], streams?: typeof Streams): Prose[] {
  const [first] = woken;
  if (!first) return [];
  const served = new Set(woken.map(({ client }) => client));
  const unserved = (key: string) => blockedOn(key, clients).filter(({ id }) => !served.has(id)).length;

  const reasonFor = (action: Action, earlier: Action[]) => {
    const [name, key] = [nameOf(action, clients), wakingKey(action)];
    if (earlier.some((other) => wakingKey(other) === key)) return say.next(name);
    const isChained = earlier.some((other) => changesOf(other, "inserted").some((push) => push.key === key));
    if (isChained) return say.chained(name, key);
    const inLine = unserved(key) + woken.filter((other) => wakingKey(other) === key).length;
    return inLine > 1 ? say.first(name, key) : say.only(name, key);
  };

  const sentences = woken.slice(0, WAKES_TOLD).map((action, place) => {
    const reason = reasonFor(action, woken.slice(0, place));
    const taken = elementsOf(changesOf(action, "removed"));
    const [push] = changesOf(action, "inserted");
    if (taken.count === 0) return streams?.explainWake(action, reason) ?? say.tookNothing(reason);
    return push ? say.moved(reason, taken, push.key) : say.took(reason, taken);
  });
  if (woken.length > WAKES_TOLD) sentences.push(say.moreWoken(woken.length - WAKES_TOLD));
  // Otherwise a push that made a list would leave "no such key" behind, unexplained.
  const [emptied] = woken.slice(-1).flatMap((last) => eventsOf(last, "keyDeleted"));
  if (emptied) sentences.push(strings.keys.emptied(emptied.key));
  const left = unserved(wakingKey(first));
  return left > 0 ? [...sentences, say.stillWaiting(left)] : sentences;
}
