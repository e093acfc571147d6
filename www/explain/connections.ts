// The facts about pub/sub, monitors and databases.

import { strings as channels } from "../strings/channels.ts";
import { strings as databases } from "../strings/databases.ts";
import type { Action, Fact } from "../wasm/listscope.js";
import type { FactTellers } from "./values/explainer.ts";

const say = channels.explain;

export const connectionFacts = {
  subscribed: (fact, { facts }) => [
    say.subscribed(fact.channelKind, fact.channel),
    ...(fact === facts.at(-1) ? [say.publishElsewhere] : []),
  ],
  unsubscribed: ({ channel, channelKind }) => [say.unsubscribed(channelKind, channel)],
  published: ({ channel, receivers, patterns }) => [
    receivers === 0 ? say.unheard(channel) : say.published(channel, receivers),
    ...(patterns.length > 0 ? [say.matched(patterns)] : []),
  ],
  monitoring: () => [say.monitoring],
  selected: (_, { database }) => [databases.selected(database)],
  movedToDatabase: ({ key, database }) => [databases.moved(key, database)],
  swapped: ({ first, second }) => [databases.swapped(first, second)],
  flushed: ({ isAll }) => [isAll ? databases.flushedAll : databases.flushed],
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
