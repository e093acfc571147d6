// A hash, a set and a sorted set differ only in what stands beside a member's name, so they share this renderer.

import { say } from "../../../strings/say.ts";
import type { MemberChange } from "../../../wasm/listscope.js";
import type { Renderer, ValueOf } from "../renderer.ts";
import { factsOf } from "./captions.ts";
import { CollectionInside } from "./inside.ts";
import { CollectionScene } from "./scene.ts";
import { widthForAll } from "./table.ts";

export type Collection = ValueOf<"hash" | "set" | "zset">;

export const collectionRenderer: Renderer<Collection, MemberChange> = {
  describe: (collection) => ({
    badge: collection.encoding,
    facts: factsOf(collection),
    brief: say("count-members", { kind: collection.kind, count: collection.length }),
    length: collection.length,
  }),
  createScene: (context) => new CollectionScene(context),
  leastWidth: (collection, isBusy) => (isBusy ? 0 : widthForAll(collection)),
  zoom: {
    isTable: true,
    extentOf: ({ length }) => ({ length, nodeCount: 1 }),
    jumpLabel: "collection-jump",
    find: (typed, _, { wasm, key }) => wasm.memberIndex(key, typed) ?? say("collection-noSuchName"),
    hasBytes: ({ size }) => size !== undefined,
    Inside: CollectionInside,
  },
};
