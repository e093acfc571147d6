// The words for each fact that the engine states about a command.

import { strings as databases } from "../strings/databases.ts";
import { strings } from "../strings/explain.ts";
import type { Prose } from "../strings/prose.ts";
import type { Action, Fact } from "../wasm/listscope.js";
import { connectionFacts } from "./connections.ts";
import type { FactTellers } from "./values/explainer.ts";
import { valueFacts } from "./values/explainers.ts";

/** Of the lines in which a client waits. */
const PLACES_TOLD = 3;

const { keys, waits, remarks } = strings;

const toldWithItsGroup = () => [];

const TELLERS: FactTellers = {
  ...valueFacts,
  ...connectionFacts,
  stored: ({ key }) => [keys.stored(key)],
  expirySet: ({ key }) => [keys.expirySet(key)],
  expiryCleared: ({ key }) => [keys.expiryCleared(key)],
  expiredAtOnce: ({ key }) => [keys.expiredAtOnce(key)],
  expired: ({ key }) => [keys.expired(key)],
  emptied: ({ key }) => [keys.emptied(key)],
  renamed: ({ from, to }) => [keys.renamed(from, to)],
  copied: ({ from, to, database }) => [
    database === undefined ? keys.copied(from, to) : databases.copied(from, to, database),
  ],
  deleted: ({ key, others }) => [keys.deleted(key, others)],
  mustWait: (_, { nested, command }) => (nested ? [waits.didNotWait(command)] : []),
  blocked: tellBlocked,
  noneLeft: ({ key, waiting }) => [waits.noneLeft(key, waiting)],
  timedOut: (fact) => [waits.timedOut(fact.keys)],
  unblocked: ({ client }) => [waits.unblocked(client)],
  nothing: ({ reason }) => [strings.reasons[reason]],
  counted: () => [remarks.counted],
  multi: () => [remarks.multi],
  exec: () => [remarks.exec],
  woken: toldWithItsGroup,
  wokenToError: toldWithItsGroup,
  interrupted: toldWithItsGroup,
  script: toldWithItsGroup,
  listSettingsChanged: () => [],
};

export function tellFact<Kind extends Fact["kind"]>(
  fact: Extract<Fact, { kind: Kind }> & { kind: Kind },
  action: Action,
): Prose[] {
  return TELLERS[fact.kind as Kind](fact, action);
}

function tellBlocked({ awaits, places, timeoutMs }: Extract<Fact, { kind: "blocked" }>): Prose[] {
  const lines = awaits === "element" || awaits === "member" ? places.slice(0, PLACES_TOLD) : [];
  return [
    waits.blocked[awaits](places.map(({ key }) => key)),
    ...lines.map(({ key, ahead }) => waits.place(key, ahead)),
    timeoutMs === undefined ? waits.noTimeout : waits.timeout(timeoutMs),
  ];
}
