// Groups the engine's actions into stories: one command, with everything that it set off.

import type { Action, Event } from "../wasm/listscope.js";

export interface Story {
  lead: Action;
  /** The commands that an EXEC or a script ran. */
  queued: Action[];
  /** The blocked clients that were served after it, in order. */
  woken: Action[];
  /** The blocked clients that it sent away with nothing. */
  unblocked: Action[];
}

export function eventsOf<Kind extends Event["kind"]>(action: Action, kind: Kind) {
  return action.events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);
}

export const isScript = ({ command }: Action) => command.startsWith("EVAL");
export const isAboutStreams = ({ command }: Action) => command.startsWith("X");

export const actionsOf = ({ lead, queued, woken, unblocked }: Story) => [...queued, lead, ...woken, ...unblocked];

export function storiesOf(actions: Action[]): Story[] {
  const stories: Story[] = [];
  /** Takes back the latest stories, for as long as they turn out to be parts of the next one. */
  const takeWhile = (isPart: (action: Action) => boolean) => {
    const start = stories.findLastIndex(({ lead }) => !isPart(lead)) + 1;
    return stories.splice(start).map(({ lead }) => lead);
  };

  for (const action of actions) {
    const previous = stories.at(-1);
    if (previous && action.events[0]?.kind === "woken") {
      previous.woken.push(action);
      continue;
    }
    // A command is reported when it ends, and so after what happened inside it.
    const { command, nested, time } = action;
    const queued = takeWhile((part) => part.nested && !nested);
    const unblocked = takeWhile(
      (part) => command === "CLIENT UNBLOCK" && part.time === time && part.events[0]?.kind === "timedOut",
    );
    stories.push({ lead: action, queued, woken: [], unblocked });
  }
  return stories;
}
