// From a group of actions to its explanation. The engine states the facts; this only chooses which to tell, and in what order.

import { factOf } from "../frames/actions.ts";
import { DEFAULT_CLIENT } from "../frames/viewer.ts";
import type { Prose } from "../strings/say.ts";
import { prose, say } from "../strings/say.ts";
import { sum } from "../ui/sum.ts";
import type { Action, Cost, Fact } from "../wasm/listscope.js";
import { type ActionGroup, actionsOf, LOOKING_FACTS } from "./action-group.ts";
import { isWithinDatabase } from "./connections.ts";
import { tellFact } from "./facts.ts";
import { explainers } from "./values/explainers.ts";
import { tellWakes } from "./waits.ts";

export interface Explanation {
  title: string;
  /** Empty if the command did nothing worth telling. */
  sentences: Prose[];
  cost: Cost;
  /** Whether it ran commands that can be stepped through. */
  hasSteps: boolean;
}

export interface Circumstances {
  /** It is an EXEC, some of whose commands came in an earlier frame. */
  lacksStart: boolean;
  failed: boolean;
}

/** Of the sentences about one command, and about all those inside a transaction or a script. */
const MOST_TOLD = 6;
const NESTED_TOLD = 3;

export function explain(group: ActionGroup, circumstances: Circumstances): Explanation {
  const { lead, nested, woken } = group;
  const runsOthers = factOf(lead, "script") || nested.length > 0;
  // The cost of a part would be taken for that of the whole. A long fill comes in slices.
  const isPart = circumstances.lacksStart || actionsOf(group).at(-1)?.moreFollowed || factOf(lead, "filled");
  const total = (figure: keyof Cost) => (isPart ? 0 : sum(actionsOf(group).map(({ cost }) => cost[figure])));
  const title = titleOf(lead);
  const wokenName = (action: Action) =>
    action.database === lead.database
      ? action.clientName
      : say("database-within", { subject: action.clientName, database: String(action.database) });
  return {
    title:
      lead.database !== 0 && isWithinDatabase(lead)
        ? say("database-within", { subject: title, database: String(lead.database) })
        : title,
    sentences: [
      ...(runsOthers ? tellNested(group, circumstances) : tellLead(group)),
      ...tellWakes(woken, wokenName),
      ...(woken.at(-1)?.moreFollowed ? [prose("explain-andMore")] : []),
    ],
    hasSteps: nested.length > 0,
    cost: {
      nodesVisited: total("nodesVisited"),
      entriesScanned: total("entriesScanned"),
      bytesMoved: total("bytesMoved"),
    },
  };
}

function titleOf(lead: Action): string {
  const client = lead.clientName;
  if (factOf(lead, "expired")) return say("explain-titles-expiry");
  if (factOf(lead, "timedOut")) return say("explain-titles-waitEnd", { client });
  if (factOf(lead, "filled")) return say("explain-titles-own", { command: "@fill" });
  return client === DEFAULT_CLIENT
    ? say("explain-titles-own", { command: lead.command })
    : say("explain-titles-other", { command: lead.command, client });
}

const atMost = (most: number, sentences: Prose[]) =>
  sentences.length > most ? [...sentences.slice(0, most), prose("explain-andMore")] : sentences;

const tellFacts = (action: Action, facts = action.facts) => facts.flatMap((fact) => tellFact(fact, action));

/** The facts, and what changed beyond them. A key is emptied by those changes, so that comes last. */
function tellAction(action: Action, facts: Fact[], brief: boolean): Prose[] {
  const last: Fact[] = facts.filter(({ kind }) => kind === "collectionEmptied");
  const first = facts.filter((fact) => !last.includes(fact));
  const changes = action.isCut ? [] : explainers.flatMap((each) => each.tellChanges?.(action, brief) ?? []);
  return [...tellFacts(action, first), ...changes, ...tellFacts(action, last)];
}

function tellLead({ lead, woken }: ActionGroup): Prose[] {
  if (factOf(lead, "filled")) return tellFacts(lead);
  if (lead.isCut) return [...tellFacts(lead).slice(0, MOST_TOLD), prose("explain-tooMuch")];
  // Where a waiter takes the element at once, the node that it passed through is beside the point.
  const isBrief = woken.length > 0;
  return [
    ...atMost(MOST_TOLD, tellAction(lead, lead.facts, isBrief)),
    ...(isBrief ? [] : explainers.flatMap((each) => each.tellStorage?.(lead) ?? [])),
  ];
}

const ASIDES: Fact["kind"][] = [...LOOKING_FACTS, "nothing", "mustWait"];

/** What a command changed, without how it got there or what it only read. */
function tellChanges(action: Action): Prose[] {
  const facts = action.facts.filter(({ kind }) => !ASIDES.includes(kind));
  return tellAction(action, facts, true);
}

function tellNested({ lead, nested, woken }: ActionGroup, { lacksStart, failed }: Circumstances): Prose[] {
  const kind = factOf(lead, "script") ? "script" : "transaction";
  const tellInPlace = (action: Action) => {
    if (action.database === lead.database || !isWithinDatabase(action)) return tellChanges(action);
    return tellChanges(action).map((sentence) =>
      prose("database-lead", { database: String(action.database), sentence }),
    );
  };
  const unwaited = nested.find((action) => factOf(action, "mustWait"));
  return [
    nested.length > 0 && !lacksStart
      ? prose(`explain-${kind}-ran`, { count: nested.length })
      : prose(`explain-${kind}-inGeneral`),
    ...(lacksStart ? [] : atMost(NESTED_TOLD, nested.flatMap(tellInPlace))),
    ...(unwaited ? [prose("explain-waits-didNotWait", { command: unwaited.command })] : []),
    ...(failed && kind === "script" ? [prose("explain-script-failed")] : []),
    ...(woken.length > 0 ? [prose("explain-waits-afterTheEnd")] : []),
  ];
}
