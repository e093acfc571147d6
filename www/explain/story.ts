// Groups the engine's actions into stories: one command, with everything that it set off.

import { factOf } from "../frames/actions.ts";
import type { Action } from "../wasm/listscope.js";

export interface Story {
  lead: Action;
  /** The commands that an EXEC or a script ran. */
  nested: Action[];
  /** The blocked clients whose commands ran again after it, in order. */
  woken: Action[];
}

export const actionsOf = ({ lead, nested, woken }: Story) => [...nested, lead, ...woken];

export function storiesOf(actions: Action[]): Story[] {
  const stories: Story[] = [];
  // An interrupted wait is told by the command that ended it.
  for (const action of actions.filter((action) => !factOf(action, "interrupted"))) {
    const previous = stories.at(-1);
    if (previous && factOf(action, "woken")) {
      previous.woken.push(action);
      continue;
    }
    // A command is reported when it ends, and so after those that ran inside it.
    const start = action.nested ? stories.length : stories.findLastIndex(({ lead }) => !lead.nested) + 1;
    stories.push({ lead: action, nested: stories.splice(start).map(({ lead }) => lead), woken: [] });
  }
  return stories;
}
