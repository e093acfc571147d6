// The words for each fact that the engine states about a command.

import type { Prose } from "../strings/say.ts";
import { prose } from "../strings/say.ts";
import type { Action, Fact } from "../wasm/listscope.js";
import { firstFew } from "./arguments.ts";
import { connectionFacts } from "./connections.ts";
import type { FactTellers } from "./values/explainer.ts";
import { valueFacts } from "./values/explainers.ts";

/** Of the lines in which a client waits. */
const PLACES_TOLD = 3;

const toldWithItsGroup = () => [];

const TELLERS: FactTellers = {
  ...valueFacts,
  ...connectionFacts,
  stored: ({ key }) => [prose("explain-keys-stored", { key })],
  expirySet: ({ key }) => [prose("explain-keys-expirySet", { key })],
  expiryCleared: ({ key }) => [prose("explain-keys-expiryCleared", { key })],
  expiredAtOnce: ({ key }) => [prose("explain-keys-expiredAtOnce", { key })],
  expired: ({ key }) => [prose("explain-keys-expired", { key })],
  emptied: ({ key }) => [prose("explain-keys-emptied", { key })],
  renamed: ({ from, to }) => [prose("explain-keys-renamed", { from, to })],
  copied: ({ from, to, database }) => [
    database === undefined
      ? prose("explain-keys-copied", { from, to })
      : prose("database-copied", { from, to, database: String(database) }),
  ],
  deleted: ({ key, others }) => [prose("explain-keys-deleted", { key, others })],
  mustWait: (_, { nested, command }) => (nested ? [prose("explain-waits-didNotWait", { command })] : []),
  blocked: tellBlocked,
  noneLeft: ({ key, waiting }) => [prose("explain-waits-noneLeft", { key, count: waiting })],
  timedOut: (fact) => [prose("explain-waits-timedOut", { keys: firstFew(fact.keys, "or") })],
  unblocked: ({ client }) => [prose("explain-waits-unblocked", { client })],
  nothing: ({ reason }) => [prose(`explain-reasons-${reason}`)],
  counted: () => [prose("explain-remarks-counted")],
  multi: () => [prose("explain-remarks-multi")],
  exec: () => [prose("explain-remarks-exec")],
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
    prose(`explain-waits-blocked-${awaits}`, {
      keys: firstFew(
        places.map(({ key }) => key),
        "or",
      ),
    }),
    ...lines.map(({ key, ahead }) => prose("explain-waits-place", { key, ahead })),
    timeoutMs === undefined
      ? prose("explain-waits-noTimeout")
      : prose("explain-waits-timeout", { seconds: timeoutMs / 1000 }),
  ];
}
