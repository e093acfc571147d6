// What the explanations need to know of a type of value. explainers.ts has one explainer for each.

import type { Prose } from "../../strings/say.ts";
import type { Action, Fact } from "../../wasm/listscope.js";

/** The sentences for each kind of fact that the engine states about a command. */
export type FactTellers = { [Kind in Fact["kind"]]: (fact: Extract<Fact, { kind: Kind }>, action: Action) => Prose[] };

/** Each method says nothing of an action that did not work on its type. */
export interface Explainer {
  /** What changed, beyond what the facts say. `brief` is for an action that is only part of what is told. */
  tellChanges?(action: Action, brief: boolean): Prose[];
  /** What that did to the way in which the value is stored. */
  tellStorage?(action: Action): Prose[];
  /** What a woken client got. */
  tellWake?(action: Action, client: string): Prose | undefined;
}
