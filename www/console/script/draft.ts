// What is in the editor outlasts a reload, for as long as the tab lives.

import { example } from "../../strings/script-editor.ts";
import { tabStorage } from "../../ui/web-storage.ts";

export type Draft = typeof example;

export interface Drafts extends Draft {
  /** The reader's scripts that made way for the example, the latest last. */
  setAside: Draft[];
}

const KEY = "listscope:script";

function isDraft(value: Partial<Draft> | null): value is Draft {
  return [value?.script, value?.keys, value?.args].every((field) => typeof field === "string");
}

export function isExample({ script, keys, args }: Draft): boolean {
  return script === example.script && keys === example.keys && args === example.args;
}

export function loadDrafts(): Drafts {
  const { setAside, ...draft } = tabStorage.get<Drafts>(KEY) ?? {};
  if (!isDraft(draft)) return { ...example, setAside: [] };
  return { ...draft, setAside: Array.isArray(setAside) ? setAside.filter(isDraft) : [] };
}

/** Returns whether the browser took them. */
export const saveDrafts = (drafts: Drafts) => tabStorage.set(KEY, drafts);
