// Reads the steps that one action took inside its lists.

import type { Elements } from "../strings/explain.ts";
import type { Action, Change, End } from "../wasm/listscope.js";
import { eventsOf } from "./story.ts";

type KeyedChange<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }> & { key: string };

export function changesOf<Kind extends Change["kind"]>(action: Action, kind: Kind): KeyedChange<Kind>[] {
  return eventsOf(action, "list")
    .filter(({ change }) => change.kind === kind)
    .map(({ key, change }) => ({ ...change, key }) as KeyedChange<Kind>);
}

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

export function elementsOf(changes: KeyedChange<"inserted" | "removed">[]): Elements {
  const value = changes[0]?.value;
  return {
    count: sum(changes.map((change) => (change.kind === "removed" ? change.count : 1))),
    value: changes.every((change) => change.value?.text === value?.text) ? value : undefined,
  };
}

/** The end at which a push or a pop happened. In a list of one, only the command's name can tell. */
export function endOf({ command }: Action, { index }: { index: number }): End {
  return index > 0 || command.startsWith("RPUSH") ? "tail" : "head";
}
