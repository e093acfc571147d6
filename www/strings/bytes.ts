// The words of the byte and bit view.

import type { BitRun, ByteField, BytePart, ByteSubject, EntryForm, NodeView } from "../wasm/listscope.js";
import { counted, entries, number } from "./format.ts";

const bytes = counted("byte", "bytes");

const FORMS: Record<EntryForm, { short: string; name: string; tag: string }> = {
  int7: { short: "int", name: "7-bit integer", tag: "The first bit says" },
  int13: { short: "int", name: "13-bit integer", tag: "The first three bits say" },
  int16: { short: "int16", name: "16-bit integer", tag: "The first byte says" },
  int24: { short: "int24", name: "24-bit integer", tag: "The first byte says" },
  int32: { short: "int32", name: "32-bit integer", tag: "The first byte says" },
  int64: { short: "int64", name: "64-bit integer", tag: "The first byte says" },
  str6: { short: "str", name: "short string", tag: "The first two bits say" },
  str12: { short: "str", name: "medium string", tag: "The first four bits say" },
  str32: { short: "str", name: "long string", tag: "The first byte says" },
};

/** The header's count stops here. */
const UNCOUNTED = 65_535;

const readingOf = (field: ByteField | undefined) => field?.runs.at(-1)?.reading ?? "";
const amountOf = (field: ByteField | undefined) => Number(readingOf(field));

function entrySentence({ form, value, sizeAsText }: ByteSubject & { kind: "entry" }, { fields, size }: BytePart) {
  const opening = `${FORMS[form].tag} “${FORMS[form].name}”;`;
  const spread =
    (fields.at(-1)?.size ?? 1) > 1 ? " Each of its bytes holds seven bits; a leading 1 means “more to the left”." : "";
  const backlen = `The backlen, ${number(amountOf(fields.at(-1)))}, lets a scan from the tail step back over it.${spread}`;
  if (!value.integer) return `${opening} the next give its length, ${bytes(value.length)}. ${backlen}`;
  const digits = fields.length > 2 ? `the next ${bytes(fields[1]?.size ?? 0)}, lowest first, hold` : "the rest hold";
  return `${opening} ${digits} the number ${value.text}. As text it would take ${bytes(sizeAsText)}, not ${size}. ${backlen}`;
}

export const strings = {
  title: (node: number, nodeCount: number) => (nodeCount > 1 ? `Inside node ${number(node)}` : "Inside the node"),
  gone: "No node here now",
  facts: ({ plain, size, compressedSize }: NodeView) => {
    const content = `${plain ? "one bare element" : "one listpack"}: ${bytes(size)}`;
    if (compressedSize !== undefined) return `${content}, compressed to ${number(compressedSize)}`;
    return `${content}, as a real server holds them`;
  },
  previous: "Previous node",
  next: "Next node",
  close: "Zoom out",
  held: "Held as LZF:",
  unpacked: "which unpacks to:",

  parts: { header: "header", terminator: "end", bare: "the element", intsetHeader: "header" },
  entry: (index: number, literal: string) => `[${number(index)}] ${literal}`,
  gap: (count: number, size: number, isEarlier: boolean, units = entries) => [
    isEarlier ? `‹ ${units(count)}` : `${units(count)} ›`,
    `${number(size)} B`,
  ],
  rest: (count: number) => `+${number(count)}`,
  showRest: (count: number, isEarlier: boolean) => `+${number(count)} ${isEarlier ? "earlier" : "later"} bytes`,

  caption(field: ByteField, subject: ByteSubject, units = entries): string {
    switch (field.role) {
      case "total":
        return `total ${number(amountOf(field))} B`;
      case "width":
        return `${number(amountOf(field))} B each`;
      case "count":
        return subject.kind === "header" && amountOf(field) === UNCOUNTED ? "many" : units(amountOf(field));
      case "encoding":
        return subject.kind === "entry" ? `${FORMS[subject.form].short} ${readingOf(field)}` : "";
      case "backlen":
        return "back";
      case "terminator":
        return "stop";
      default:
        return readingOf(field);
    }
  },

  run({ role, reading }: BitRun, subject: ByteSubject): string {
    switch (role) {
      case "tag":
        return subject.kind === "entry" ? FORMS[subject.form].name : "";
      case "total":
        return `total size ${number(Number(reading))}`;
      case "character":
        return reading;
      case "integer":
        return `value ${reading}`;
      case "terminator":
        return "terminator";
      default:
        return `${role} ${number(Number(reading))}`;
    }
  },

  sentence(part: BytePart): string {
    const [total, count] = part.fields.map(amountOf) as [number, number];
    switch (part.subject.kind) {
      case "entry":
        return entrySentence(part.subject, part);
      case "header":
        return `Four bytes give the listpack's size, ${number(total)}, and two its number of entries, ${
          count === UNCOUNTED ? "or here “too many: walk to count”" : number(count)
        }. The lowest byte of each comes first.`;
      case "intsetHeader":
        return `Four bytes give the width of every integer, ${bytes(total)}, and four their number, ${number(count)}. The lowest byte of each comes first.`;
      case "intsetInteger":
        return `These ${bytes(part.size)}, lowest first, hold the number ${part.subject.value.text}. The integers are in order, so Redis can search them by halves.`;
      case "terminator":
        return "Eight ones end every listpack. No entry starts with them, so a scan knows where to stop.";
      case "bare":
        return "This element is too big for a listpack, so its node holds just its bytes: no header, encoding or backlen.";
    }
  },
};
