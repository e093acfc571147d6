// What one action did to hashes, sets and sorted sets.

import { strings as say } from "../../strings/explain-collections.ts";
import type { FactTellers } from "./explainer.ts";

export const collectionFacts = {
  collectionCreated: ({ key }) => [say.created(key)],
  collectionEmptied: ({ key }) => [say.emptied(key)],
  lookedUp: ({ key, asked, found }) => [say.lookedUp(key, asked, found)],
  membersRead: ({ key, count }) => [say.read(key, count)],
  rangeCounted: ({ key, count }) => [say.rangeCounted(key, count)],
  pickedAtRandom: ({ key }) => [say.picked(key)],
  poppedByScore: ({ key, end, count }) => [say.popped(key, end, count)],
  combined: ({ combination, sources }) => [say.combined(combination, sources)],
} satisfies Partial<FactTellers>;
