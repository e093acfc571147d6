// Which blocked clients a command woke, and what came of it for each.

import { factOf } from "../frames/actions.ts";
import type { Prose } from "../strings/say.ts";
import { prose } from "../strings/say.ts";
import type { Action, Key } from "../wasm/listscope.js";
import { tellFact } from "./facts.ts";
import { explainers } from "./values/explainers.ts";

/** Beyond these, woken clients are only counted. */
const WAKES_TOLD = 3;

export function tellWakes(actions: Action[], nameOf: (action: Action) => string): Prose[] {
  const served = actions.filter((action) => !factOf(action, "blocked"));
  const [unserved, ...others] = actions.filter((action) => factOf(action, "blocked"));
  const untold = served.length - WAKES_TOLD;
  return [
    ...served.slice(0, WAKES_TOLD).flatMap((action) => tellWake(action, nameOf(action), action === served.at(-1))),
    ...(untold > 0 ? [prose("explain-waits-moreWoken", { count: untold })] : []),
    ...(unserved ? [prose("explain-waits-stillBlocked", { client: nameOf(unserved), others: others.length })] : []),
  ];
}

function tellWake(action: Action, client: string, isLast: boolean): Prose[] {
  const woken = factOf(action, "woken");
  if (!woken) return [];
  // A push that made a list would otherwise leave "no such key" behind, unexplained. Once is enough.
  const aftermath = action.facts.filter(
    ({ kind }) => kind === "noneLeft" || (isLast && ["emptied", "collectionEmptied"].includes(kind)),
  );
  return [
    ...(woken.turn ? [prose(`explain-waits-${woken.turn}`, { client, key: woken.key })] : []),
    tellOutcome(action, client, woken.key),
    ...aftermath.flatMap((fact) => tellFact(fact, action)),
  ];
}

function tellOutcome(action: Action, client: string, key: Key): Prose {
  const error = factOf(action, "wokenToError");
  if (error) return prose("explain-waits-failed", { client, key, error: error.code });
  return (
    explainers.map((each) => each.tellWake?.(action, client)).find(Boolean) ??
    prose("explain-waits-woke", { client, key })
  );
}
