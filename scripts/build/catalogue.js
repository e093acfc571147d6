// Reads the Fluent catalogues, for the types of their messages and for the tests.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Message, parse, Visitor } from "@fluent/syntax";
import { rootDir } from "../lib/paths.js";

export const localesDir = join(rootDir, "www/locales");

/** The variables and the other messages that one message names. */
class References extends Visitor {
  /** @type {Set<string>} */ printed = new Set();
  /** Those that choose a variant. @type {Set<string>} */ selectors = new Set();
  /** @type {Set<string>} */ messages = new Set();
  #inSelector = false;

  /** @override @param {import("@fluent/syntax").SelectExpression} node */
  visitSelectExpression({ selector, variants }) {
    this.#inSelector = true;
    this.visit(selector);
    this.#inSelector = false;
    for (const variant of variants) this.visit(variant);
  }

  /** @override @param {import("@fluent/syntax").VariableReference} node */
  visitVariableReference({ id }) {
    (this.#inSelector ? this.selectors : this.printed).add(id.name);
  }

  /** @override @param {import("@fluent/syntax").MessageReference} node */
  visitMessageReference({ id }) {
    this.messages.add(id.name);
  }
}

/**
 * Each message with what it names, directly or through other messages. Throws on a fault in a file.
 * @param {string} language
 */
export function readCatalogue(language) {
  const dir = join(localesDir, language);
  /** @type {Map<string, Message>} */
  const messages = new Map();
  /** The folder of each, which decides who downloads it. @type {Map<string, string>} */
  const parts = new Map();
  const files = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ftl"));
  for (const file of files) {
    for (const entry of parse(readFileSync(join(dir, file), "utf8"), {}).body) {
      if (entry.type === "Junk") throw new Error(`${language}/${file} is not Fluent at: ${entry.content}`);
      if (!(entry instanceof Message)) continue;
      if (messages.has(entry.id.name)) throw new Error(`${language}/${file} repeats ${entry.id.name}`);
      messages.set(entry.id.name, entry);
      parts.set(entry.id.name, dirname(file));
    }
  }
  const referencesOf = (/** @type {Message} */ message) => {
    const found = new References();
    found.visit(message);
    // The set grows while it is walked.
    for (const name of found.messages) {
      const other = messages.get(name);
      if (!other) throw new Error(`${message.id.name} in ${language} names ${name}, which is not there`);
      found.visit(other);
    }
    return found;
  };
  return new Map([...messages].map(([id, message]) => [id, { ...referencesOf(message), part: parts.get(id) }]));
}
