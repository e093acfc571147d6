import { entries } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { Change } from "../../../wasm/listscope.js";
import { Inside } from "../../inside/inside.ts";
import type { Renderer, ValueOf } from "../renderer.ts";
import { gestureOf } from "./gestures.ts";
import { drawMemory } from "./memory.ts";
import { ListScene } from "./scene.ts";

export const listRenderer: Renderer<ValueOf<"list">, Change> = {
  describe: ({ encoding, length, nodeCount, bytes }) => ({
    badge: encoding,
    facts: say("list-facts", { entries: length, nodes: nodeCount, size: bytes }),
    brief: entries(length),
    length,
  }),
  createScene: (context) => new ListScene(context),
  watch: (changes, action) => ({
    // One LTRIM drops many nodes, and one search unpacks many, yet each is a single thing to watch.
    count: changes.filter((change) => "index" in change).length,
    gesture: gestureOf(changes, action),
  }),
  zoom: {
    extentOf: (list) => list,
    jumpLabel: "list-jump",
    /** Takes an index as Redis does: -1 is the last. */
    find(typed, { length }) {
      const digits = typed.normalize("NFKC").replace(/[\s,_]/g, "");
      const index = /^-?\d+$/.test(digits) ? Number(digits) : Infinity;
      if (index < -length || index >= length) return say("list-noSuchIndex", { last: length - 1 });
      return index < 0 ? length + index : index;
    },
    drawMemory,
    Inside,
  },
};
