// What is in the editor outlasts a reload, for as long as the tab lives.

import { say } from "../../strings/say.ts";
import { tabStorage } from "../../ui/web-storage.ts";

export const example = () => ({
  script: `-- ${say("script-exampleComment")}
for _, value in ipairs(ARGV) do
  redis.call('RPUSH', KEYS[1], value)
end
redis.call('LTRIM', KEYS[1], -3, -1)
return redis.call('LLEN', KEYS[1])`,
  keys: "recent",
  args: "a b c d",
});

export type Draft = ReturnType<typeof example>;

export interface Drafts extends Draft {
  /** The reader's scripts that made way for the example, the latest last. */
  setAside: Draft[];
}

const KEY = "listscope:script";

function isDraft(value: Partial<Draft> | null): value is Draft {
  return [value?.script, value?.keys, value?.args].every((field) => typeof field === "string");
}

export function isExample({ script, keys, args }: Draft): boolean {
  const ours = example();
  return script === ours.script && keys === ours.keys && args === ours.args;
}

export function loadDrafts(): Drafts {
  const { setAside, ...draft } = tabStorage.get<Drafts>(KEY) ?? {};
  if (!isDraft(draft)) return { ...example(), setAside: [] };
  return { ...draft, setAside: Array.isArray(setAside) ? setAside.filter(isDraft) : [] };
}

/** Returns whether the browser took them. */
export const saveDrafts = (drafts: Drafts) => tabStorage.set(KEY, drafts);
