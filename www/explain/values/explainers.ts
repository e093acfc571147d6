import type { ValueView } from "../../wasm/listscope.js";
import { collectionExplainer, collectionFacts } from "./collection.ts";
import type { Explainer } from "./explainer.ts";
import { listExplainer, listFacts } from "./list.ts";
import { streamExplainer, streamFacts } from "./stream.ts";

const EXPLAINERS: Record<Exclude<ValueView["kind"], "missing">, Explainer> = {
  // All that there is to say of a string is true of any key.
  string: {},
  list: listExplainer,
  stream: streamExplainer,
  hash: collectionExplainer("hash"),
  set: collectionExplainer("set"),
  zset: collectionExplainer("zset"),
};

export const explainers = Object.values(EXPLAINERS);

export const valueFacts = { ...listFacts, ...streamFacts, ...collectionFacts };
