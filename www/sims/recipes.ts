// The ready-made clients. Each is a transcript in recipes/.

import type { Recipe } from "../strings/sims.ts";

const texts = import.meta.glob<string>("./recipes/*.txt", { query: "?raw", import: "default", eager: true });

/** A recipe, with the first occurrence of each key of `changes` replaced by its value. */
export function recipe(name: Recipe, changes: Record<string, string> = {}): string {
  return Object.entries(changes).reduce((text, [old, changed]) => {
    if (!text.includes(old)) throw new Error(`The recipe ${name} has no "${old}"`);
    return text.replace(old, () => changed);
  }, texts[`./recipes/${name}.txt`] ?? "");
}

/** `setup` is the commands before the block, and `rest` all that follows the client's name. */
export function partsOf(name: Recipe) {
  const [, setup = "", client = "", rest = ""] = /^(.*)@client (\S+)(.*)$/s.exec(recipe(name)) ?? [];
  return { setup, client, rest };
}
