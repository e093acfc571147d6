// What an element's attributes set up. `listscope check` reads them the same way, without a DOM.

const SETTINGS = { "node-size": "list-max-listpack-size", "compress-depth": "list-compress-depth" };

/** The transcripts that run unseen before the content, in order. `slotted` has those of the `setup` slot. */
export function setupOf(attribute: (name: string) => string | null, slotted: string[]): string[] {
  const settings = Object.entries(SETTINGS)
    .filter(([name]) => attribute(name) !== null)
    .map(([name, parameter]) => `CONFIG SET ${parameter} ${JSON.stringify(attribute(name))}`);
  return [...settings, attribute("setup") ?? "", ...slotted].filter((text) => text.trim());
}
