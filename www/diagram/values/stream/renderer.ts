import { say } from "../../../strings/say.ts";
import type { StreamChange } from "../../../wasm/listscope.js";
import { NARROW } from "../../layout/metrics.ts";
import type { Renderer, ValueOf } from "../renderer.ts";
import { StreamInside } from "./inside.ts";
import { StreamScene } from "./scene.ts";
import styles from "./stream.css?inline";

/** A consumer, and two of its pending entries. */
const GROUPS_WIDTH = 380;

export const streamRenderer: Renderer<ValueOf<"stream">, StreamChange> = {
  styles,
  readersGetCopies: true,
  describe: ({ kind, length, nodeCount, bytes }) => ({
    badge: kind,
    facts: say("stream-facts", { entries: length, nodes: nodeCount, size: bytes }),
    brief: say("stream-brief", { count: length }),
    length,
  }),
  createScene: (context) => new StreamScene(context),
  leastWidth: ({ groupCount }, isBusy) => (groupCount === 0 ? 0 : isBusy ? GROUPS_WIDTH : NARROW),
  zoom: {
    extentOf: ({ held, nodeCount }) => ({ length: held, nodeCount }),
    jumpLabel: "stream-jump",
    find(typed, _, { wasm, key }) {
      const id = typed.normalize("NFKC").trim();
      return wasm.streamIndex(key, id.includes("-") ? id : `${id}-0`) ?? say("stream-noSuchId");
    },
    Inside: StreamInside,
  },
};
