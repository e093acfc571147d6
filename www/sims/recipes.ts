// The simulated clients that one click adds, as the steps of a `@client` block.

const STEPS = {
  producer: (key: string) => ["sleep 600..1400ms", `RPUSH ${key} task-{n}`],
  worker: (key: string) => [`job = BLMOVE ${key} working LEFT RIGHT 0`, "work 1200..2200ms", "LREM working 1 {job}"],
};

export type Recipe = keyof typeof STEPS;

/** A key goes into the steps as it is, so it must hold nothing that means something there. */
export const KEY_PATTERN = String.raw`[^\s"'\{\}]+`;

export function clientBlock(recipe: Recipe, name: string, key: string): string {
  return [`@client ${name}`, ...STEPS[recipe](key).map((step) => `  ${step}`), "@end"].join("\n");
}
