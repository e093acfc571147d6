// What is in the editor outlasts a reload, for as long as the tab lives.

import { example } from "../../strings/script-editor.ts";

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
  try {
    const { setAside = [], ...draft }: Partial<Drafts> = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (isDraft(draft)) return { ...draft, setAside: setAside.filter(isDraft) };
  } catch {
    // Storage may be forbidden, or hold something else.
  }
  return { ...example, setAside: [] };
}

/** Returns whether the browser took them. */
export function saveDrafts(drafts: Drafts): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
    return true;
  } catch {
    return false;
  }
}
