import type { Viewer } from "../frames/viewer.ts";
import { freeName } from "../ui/free-name.ts";
import type { ClientBlock, Frame, SimView, WasmEngine } from "../wasm/listscope.js";
import type { Recipe } from "./recipes.ts";
import { readRecipe, writeBlock } from "./recipes.ts";

/** A client of its own, since one that somebody types in may be blocked. */
const SETUP_CLIENT = "setup";

type IsSetUp = (wasm: WasmEngine, sims: SimView[], block: ClientBlock) => boolean;

const hasGroup: IsSetUp = (wasm) => wasm.groups("events", "workers", "", 0).some(({ name }) => name === "workers");

/** Whether a recipe's setup has been done, and must not be done again. */
const IS_SET_UP: Partial<Record<Recipe, IsSetUp>> = {
  claimer: hasGroup,
  "stream-consumer": hasGroup,
  // The list of tokens is gone while all of them are taken, so only the tasks can tell.
  "limited-task": (_, sims, block) => sims.some(({ steps }) => steps[0] === block.steps[0]),
};

/** Starts a ready-made client, under a name that replaces nobody. */
export function addClient(viewer: Viewer, recipe: Recipe, { sims, clients }: Frame): void {
  const block = readRecipe(recipe);
  const { setup, name: client } = block;
  const taken = [...sims.flatMap(({ name, group }) => [name, group]), ...clients.map(({ name }) => name)];
  // Not `worker-2`, which is what the second copy of `worker` is called.
  const name = taken.includes(client) ? freeName(client, [...taken, `${client}1`]) : client;
  const text = writeBlock({ ...block, name });
  if (setup && !viewer.ask((wasm) => IS_SET_UP[recipe]?.(wasm, sims, block))) viewer.paste(setup + text, SETUP_CLIENT);
  else viewer.control(text);
}
