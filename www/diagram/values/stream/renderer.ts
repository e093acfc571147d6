import { say } from "../../../strings/say.ts";
import type { StreamChange } from "../../../wasm/listscope.js";
import type { Renderer, ValueOf } from "../renderer.ts";
import { StreamInside } from "./inside.ts";
import { StreamScene } from "./scene.ts";
import styles from "./stream.css?inline";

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
