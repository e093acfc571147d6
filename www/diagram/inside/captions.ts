// Which words go with a node's bytes and bits.

import { entries, inBytes, sentences } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import type { BitRun, ByteField, BytePart, ByteSubject, NodeView } from "../../wasm/listscope.js";

/** The header's count stops here. */
const UNCOUNTED = 65_535;

const readingOf = (field: ByteField | undefined) => field?.runs.at(-1)?.reading ?? "";
const amountOf = (field: ByteField | undefined) => Number(readingOf(field));

export function nodeFacts({ plain, size, compressedSize: stored }: NodeView): string {
  const form = plain ? "plain" : "packed";
  return stored === undefined
    ? say("bytes-facts", { form, size })
    : say("bytes-factsCompressed", { form, size, stored });
}

export function gapLines(count: number, size: number, isEarlier: boolean, units = entries): string[] {
  return [isEarlier ? `‹ ${units(count)}` : `${units(count)} ›`, inBytes(size)];
}

export function fieldCaption(field: ByteField, subject: ByteSubject, units = entries): string {
  const amount = amountOf(field);
  switch (field.role) {
    case "total":
    case "width":
      return say(`bytes-field-${field.role}`, { amount });
    case "count":
      return subject.kind === "header" && amount === UNCOUNTED ? say("bytes-field-many") : units(amount);
    case "encoding":
      // Where the encoding holds the number or the length itself, that says more than its count of bits.
      return subject.kind === "entry" ? `${subject.form.replace(/(?<=str)\d+|7|13/, "")} ${readingOf(field)}` : "";
    case "backlen":
    case "terminator":
      return say(`bytes-field-${field.role}`);
    default:
      return readingOf(field);
  }
}

export function runCaption({ role, reading }: BitRun, subject: ByteSubject): string {
  switch (role) {
    case "tag":
      return subject.kind === "entry" ? say("bytes-form", { form: subject.form }) : "";
    case "character":
      return reading;
    case "integer":
      return say("bytes-run-integer", { value: reading });
    case "terminator":
      return say("bytes-run-terminator");
    default:
      return say(`bytes-run-${role}`, { amount: Number(reading) });
  }
}

export function describePart(part: BytePart): string {
  const { subject, size, fields } = part;
  switch (subject.kind) {
    case "entry":
      return describeEntry(subject, part);
    case "header":
    case "intsetHeader":
      return say(`bytes-about-${subject.kind}`, { size: amountOf(fields[0]), count: amountOf(fields[1]) });
    case "intsetInteger":
      return say("bytes-about-intsetInteger", { size, value: subject.value.text });
    default:
      return say(`bytes-about-${subject.kind}`);
  }
}

function describeEntry({ form, value, sizeAsText }: ByteSubject & { kind: "entry" }, { fields, size }: BytePart) {
  const backlen = fields.at(-1);
  const integer = fields.length > 2 ? "longInteger" : "shortInteger";
  return sentences([
    value.integer
      ? say(`bytes-about-${integer}`, { form, size: fields[1]?.size ?? 0, value: value.text })
      : say("bytes-about-text", { form, size: value.length }),
    value.integer ? say("bytes-about-saving", { size: sizeAsText, stored: size }) : "",
    say("bytes-about-backlen", { amount: amountOf(backlen) }),
    backlen && backlen.size > 1 ? say("bytes-about-longBacklen") : "",
  ]);
}
