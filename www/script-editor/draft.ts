// What is in the editor outlasts a reload, for as long as the tab lives.

import { example } from "../strings/script-editor.ts";

export type Draft = typeof example;

const KEY = "listscope:script";

export function loadDraft(): Draft {
  try {
    const { script, keys, args }: Partial<Draft> = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (typeof script === "string" && typeof keys === "string" && typeof args === "string")
      return { script, keys, args };
  } catch {
    // Storage may be forbidden, or hold something else.
  }
  return example;
}

export function saveDraft(draft: Draft): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // The draft then lasts only as long as the page.
  }
}
