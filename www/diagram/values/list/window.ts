import { strings } from "../../../strings/list.ts";
import type { CardContext } from "../../context.ts";
import { type Chain, entryReader, nodeReader } from "../../layout/chain-window.ts";
import type { ValueOf } from "../renderer.ts";

export function listWindow(context: CardContext, { length, nodeCount, limits }: ValueOf<"list">): Chain {
  const entry = entryReader((from, count) => context.wasm.entries(context.key, from, count));
  return {
    length,
    nodeCount,
    node: nodeReader(context),
    face: (index) => ({ value: entry(index), caption: strings.index(index, entry(index).integer) }),
    nodeCaption({ plain, count, size, compressedSize }) {
      if (compressedSize !== undefined) return strings.compressedNode(size, compressedSize, plain);
      if (plain) return strings.plainNode(size);
      if (limits.entries === undefined) return strings.nodeBySize(size, limits.bytes);
      return strings.nodeByCount(count, limits.entries, size);
    },
  };
}
