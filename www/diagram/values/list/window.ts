import { number } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { CardContext } from "../../context.ts";
import { type Chain, entryReader, nodeReader } from "../../layout/chain-window.ts";
import type { ValueOf } from "../renderer.ts";

export function listWindow(context: CardContext, { length, nodeCount, limits }: ValueOf<"list">): Chain {
  const entry = entryReader((from, count) => context.wasm.entries(context.key, from, count));
  return {
    length,
    nodeCount,
    node: nodeReader(context),
    face: (index) => ({ value: entry(index), caption: `${number(index)}${entry(index).integer ? " · int" : ""}` }),
    nodeCaption({ plain, count, size, compressedSize }) {
      if (compressedSize !== undefined)
        return say("list-compressedNode", { size, stored: compressedSize, form: plain ? "plain" : "packed" });
      if (plain) return say("list-plainNode", { size });
      if (limits.entries === undefined) return say("list-nodeBySize", { size, limit: limits.bytes });
      return say("list-nodeByCount", { count, limit: limits.entries, size });
    },
  };
}
