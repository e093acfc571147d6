// Groups the engine's actions: one command, with everything that it set off.

import { factOf } from "../frames/actions.ts";
import type { Action } from "../wasm/listscope.js";

export interface ActionGroup {
  lead: Action;
  /** The commands that an EXEC or a script ran. */
  nested: Action[];
  /** The blocked clients whose commands ran again after it, in order. */
  woken: Action[];
}

export const actionsOf = ({ lead, nested, woken }: ActionGroup) => [...nested, lead, ...woken];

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
