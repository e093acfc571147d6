import { strings } from "../../../strings/list.ts";
import type { Change } from "../../../wasm/listscope.js";
import { Inside } from "../../inside/inside.ts";
import type { Renderer, ValueOf } from "../renderer.ts";
import { gestureOf } from "./gestures.ts";
import { drawMemory } from "./memory.ts";
import { ListScene } from "./scene.ts";

export const listRenderer: Renderer<ValueOf<"list">, Change> = {
  describe: ({ encoding, length, nodeCount, bytes }) => ({
    badge: encoding,
    facts: strings.facts(length, nodeCount, bytes),
    brief: strings.brief(length),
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
    jumpLabel: strings.jump,
    /** Takes an index as Redis does: -1 is the last. */
    find(typed, { length }) {
      const digits = typed.replace(/[\s,_]/g, "");
      const index = /^-?\d+$/.test(digits) ? Number(digits) : Infinity;
      if (index < -length || index >= length) return strings.noSuchIndex(length);
      return index < 0 ? length + index : index;
    },
    drawMemory,
    Inside,
  },
};
