// The keys that MOVE, COPY or SWAPDB put into another database, where no event tells of them.

import { type Action, type Key, type KeyView, keyId } from "../../wasm/listscope.js";

export interface Relocation {
  from: Key;
  to: Key;
}

/** SWAPDB names no keys, so those that are `shown` stand for all. */
export function relocationsOf({ facts, database }: Action, shown: KeyView[]): Relocation[] {
  return facts.flatMap((fact) => {
    if (fact.kind === "movedToDatabase") return { from: keyId(database, fact.key), to: keyId(fact.database, fact.key) };
    if (fact.kind === "copied" && fact.database !== undefined)
      return { from: keyId(database, fact.from), to: keyId(fact.database, fact.to) };
    if (fact.kind !== "swapped") return [];
    const opposite = { [fact.first]: fact.second, [fact.second]: fact.first };
    return shown.flatMap(({ id, key, database, value }) => {
      const other = opposite[database];
      return other === undefined || value.kind === "missing" ? [] : { from: id, to: keyId(other, key) };
    });
  });
}
