// Messages, in the language in use. Their names and arguments are checked against the English catalogue.

import type { FluentVariable } from "@fluent/bundle";
import type { Messages } from "../locales/messages.js";
import { CODE_MARK, catalogueInUse } from "./catalogue.ts";

/** A sentence in which keys, values and client names stand out as code. */
export type Prose = (string | { code: string })[];

/** A number is written as the language writes it, and chooses plural forms. */
type Argument = string | number | Date | Prose;

export type MessageId = keyof Messages;

type Arguments<Id extends MessageId> = [Messages[Id]] extends [never] ? [] : [Record<Messages[Id], Argument>];

export function say<Id extends MessageId>(id: Id, ...[values]: Arguments<Id>): string {
  return format(id, values).replaceAll(CODE_MARK, "");
}

/** The same, but what the message has in backticks is code. */
export function prose<Id extends MessageId>(id: Id, ...[values]: Arguments<Id>): Prose {
  const parts = format(id, values).split(CODE_MARK);
  return parts.map((text, place) => (place % 2 === 0 ? text : { code: text || '""' }));
}

export const plain = (sentence: Prose) =>
  sentence.map((part) => (typeof part === "string" ? part : part.code)).join("");

export function joined(parts: Prose[], separator: string): Prose {
  return parts.flatMap((part, index) => (index > 0 ? [separator, ...part] : part));
}

/** For a message that the engine names. Its English stands in the engine, so only other catalogues have it. */
export function translate(id: string, english: string, values?: Record<string, Argument>): string {
  return catalogueInUse().hasMessage(id) ? format(id, values).replaceAll(CODE_MARK, "") : english;
}

function format(id: string, values: Record<string, Argument> = {}): string {
  const catalogue = catalogueInUse();
  const pattern = catalogue.getMessage(id)?.value;
  if (!pattern) throw new Error(`The message ${id} has not been loaded`);
  const variables = Object.entries(values).map(([name, value]) => [name, asVariable(value)]);
  return catalogue.formatPattern(pattern, Object.fromEntries(variables));
}

function asVariable(value: Argument): FluentVariable {
  if (typeof value === "string") return unmarked(value);
  if (!Array.isArray(value)) return value;
  return value
    .map((part) => (typeof part === "string" ? unmarked(part) : CODE_MARK + unmarked(part.code) + CODE_MARK))
    .join("");
}

const unmarked = (text: string) => text.replaceAll(CODE_MARK, "\ufffd");
