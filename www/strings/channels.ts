// The words for pub/sub, in the diagram and in the explanations.

import type { ChannelKind } from "../wasm/listscope.js";
import { counted, number } from "./format.ts";
import { code, joined, type Prose, prose } from "./prose.ts";

const subscribers = counted("subscriber", "subscribers");
const KINDS: Record<ChannelKind, string> = { channel: "channel", pattern: "pattern", shard: "shard channel" };

export const strings = {
  kinds: KINDS,
  label: (kind: ChannelKind, name: string) => `${KINDS[kind]} ${name}`,
  facts: (count: number) => `${count === 0 ? "no subscribers" : subscribers(count)} · stores nothing`,
  listening: "listening",
  got: "got",
  nobody: "nobody heard",
  moreSubscribers: (count: number) => `and ${number(count)} more`,
  moreChannels: (count: number) => `${counted("more channel or pattern", "more channels and patterns")(count)}`,

  explain: {
    subscribed: (kind: ChannelKind, name: string) =>
      kind === "pattern"
        ? prose`From now on, this client gets every message whose channel matches ${code(name)}, but no earlier one.`
        : prose`From now on, this client gets every message on the ${KINDS[kind]} ${code(name)}, but no earlier one.`,
    publishElsewhere: prose`To see one arrive, publish it from another client.`,
    unsubscribed: (kind: ChannelKind, name: string) =>
      prose`This client no longer listens to the ${KINDS[kind]} ${code(name)}.`,
    unheard: (name: string) =>
      prose`Nobody was listening to ${code(name)}, so the message is lost. Redis keeps none for a later subscriber.`,
    published: (name: string, copies: number) =>
      prose`The message on ${code(name)} went out to ${counted("subscription", "subscriptions")(copies)}, and Redis kept no copy.`,
    matched: (patterns: string[]): Prose =>
      prose`The channel’s name matched ${joined([...patterns.slice(0, 3).map(code), ...(patterns.length > 3 ? [["…"]] : [])], ", ")}.`,
    monitoring: prose`From now on, this client is told of the commands that the server runs, whoever sends them.`,
  },
};
