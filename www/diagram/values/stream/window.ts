import { inBytes } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { Excerpt, Key, StreamEntryView } from "../../../wasm/listscope.js";
import type { CardContext } from "../../context.ts";
import { type Chain, entryReader, nodeReader } from "../../layout/chain-window.ts";
import type { ValueOf } from "../renderer.ts";
import { shortId } from "./captions.ts";

/** An entry goes by its values. Its field names are mostly those of all the others. */
export function valuesOf(pairs: Excerpt[]): Excerpt {
  const values = pairs.filter((_, at) => at % 2);
  const text = values.map(({ text }) => text).join(" ");
  // A payload among them says the most.
  const label = [
    ...values.flatMap(({ label }) => label ?? []),
    ...values.flatMap(({ label, text }) => (label ? [] : text)),
  ].join(" ");
  return { text, label, length: text.length, integer: false };
}

export type StreamWindow = Chain & { entry(index: number): StreamEntryView };

/** Entries tell whether they are pending for each group on the page that has `group`. */
export function streamWindow(context: CardContext, { held, nodeCount }: ValueOf<"stream">, group: Key): StreamWindow {
  const entry = entryReader((from, count) => context.wasm.streamEntries(context.key, from, count, group));
  const face = (index: number) => {
    const { id, pairs, deleted } = entry(index);
    return { value: valuesOf(pairs), caption: deleted ? `${shortId(id)} · ${say("stream-deleted")}` : shortId(id) };
  };
  const nodeCaption: Chain["nodeCaption"] = ({ size }) => inBytes(size);
  return { length: held, nodeCount, node: nodeReader(context), entry, face, nodeCaption };
}
