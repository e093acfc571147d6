import { strings } from "../../../strings/stream.ts";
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
    facts: strings.facts(length, nodeCount, bytes),
    brief: strings.brief(length),
    length,
  }),
  createScene: (context) => new StreamScene(context),
  zoom: {
    extentOf: ({ held, nodeCount }) => ({ length: held, nodeCount }),
    jumpLabel: strings.jump,
    find(typed, _, { wasm, key }) {
      const id = typed.trim();
      return wasm.streamIndex(key, id.includes("-") ? id : `${id}-0`) ?? strings.noSuchId;
    },
    Inside: StreamInside,
  },
};
