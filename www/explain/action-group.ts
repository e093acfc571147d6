// Groups the engine's actions: one command, with everything that it set off.

import { factOf } from "../frames/actions.ts";
import type { Action, Fact } from "../wasm/listscope.js";

export interface ActionGroup {
  lead: Action;
  /** The commands that an EXEC or a script ran. */
  nested: Action[];
  /** The blocked clients whose commands ran again after it, in order. */
  woken: Action[];
}

export const actionsOf = ({ lead, nested, woken }: ActionGroup) => [...nested, lead, ...woken];

/** The facts, and the changes to a value, that a command can report without having changed or waited for anything. */
export const LOOKING_FACTS: Fact["kind"][] = [
  "reached",
  "read",
  "searched",
  "counted",
  "pendingListed",
  "lookedUp",
  "membersRead",
  "rangeCounted",
  "pickedAtRandom",
  "combined",
];
const LOOKING_CHANGES = ["walked", "read", "compressed", "decompressed"];

/** True of OBJECT ENCODING and of LRANGE, but not of a script or a transaction. */
export function onlyLooks({ lead: { facts, events, nested }, woken }: ActionGroup): boolean {
  return (
    !nested &&
    woken.length === 0 &&
    facts.every(({ kind }) => LOOKING_FACTS.includes(kind)) &&
    events.every((event) => "change" in event && LOOKING_CHANGES.includes(event.change.kind))
  );
}

export function groupActions(actions: Action[]): ActionGroup[] {
  const groups: ActionGroup[] = [];
  // An interrupted wait is told by the command that ended it.
  for (const action of actions.filter((action) => !factOf(action, "interrupted"))) {
    const previous = groups.at(-1);
    if (previous && factOf(action, "woken")) {
      previous.woken.push(action);
      continue;
    }
    // A command is reported when it ends, and so after those that ran inside it.
    const start = action.nested ? groups.length : groups.findLastIndex(({ lead }) => !lead.nested) + 1;
    groups.push({ lead: action, nested: groups.splice(start).map(({ lead }) => lead), woken: [] });
  }
  return groups;
}
