// The facts about pub/sub, monitors and databases.

import { prose } from "../strings/say.ts";
import type { Action, Fact } from "../wasm/listscope.js";
import { firstFew } from "./arguments.ts";
import type { FactTellers } from "./values/explainer.ts";

export const connectionFacts = {
  subscribed: (fact, { facts }) => [
    prose("channel-explain-subscribed", { kind: fact.channelKind, name: fact.channel }),
    ...(fact === facts.at(-1) ? [prose("channel-explain-publishElsewhere")] : []),
  ],
  unsubscribed: ({ channel, channelKind }) => [
    prose("channel-explain-unsubscribed", { kind: channelKind, name: channel }),
  ],
  published: ({ channel, receivers, patterns }) => [
    receivers === 0
      ? prose("channel-explain-unheard", { name: channel })
      : prose("channel-explain-published", { name: channel, count: receivers }),
    ...(patterns.length > 0 ? [prose("channel-explain-matched", { patterns: firstFew(patterns, "comma") })] : []),
  ],
  monitoring: () => [prose("channel-explain-monitoring")],
  selected: (_, { database }) => [prose("database-selected", { database: String(database) })],
  movedToDatabase: ({ key, database }) => [prose("database-moved", { key, database: String(database) })],
  swapped: ({ first, second }) => [prose("database-swapped", { first: String(first), second: String(second) })],
  flushed: ({ isAll }) => [isAll ? prose("database-flushedAll") : prose("database-flushed")],
} satisfies Partial<FactTellers>;

const SERVER_WIDE: Fact["kind"][] = [
  "subscribed",
  "unsubscribed",
  "published",
  "monitoring",
  "selected",
  "swapped",
  "multi",
];

/** Whether it matters in which database the command ran. */
export const isWithinDatabase = ({ facts }: Action) =>
  !facts.some((fact) => SERVER_WIDE.includes(fact.kind) || (fact.kind === "flushed" && fact.isAll));
