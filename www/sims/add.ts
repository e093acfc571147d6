import type { Recipe } from "../strings/sims.ts";
import { freeName } from "../ui/free-name.ts";
import type { Frame, WasmEngine } from "../wasm/listscope.js";
import { partsOf } from "./recipes.ts";

/** A client of its own, since one that somebody types in may be blocked. */
const SETUP_CLIENT = "setup";

/** A running client with this in its steps shows that a recipe's setup has been done, and must not be done again. */
const SIGNS_OF_SETUP = { XGROUP: /GROUP workers|events workers/, DEL: /BLPOP tokens/ };

/** Starts a ready-made client, under a name that replaces nobody. */
export function addClient(wasm: WasmEngine, recipe: Recipe, { sims, clients }: Frame): void {
  const { setup, client, rest } = partsOf(recipe);
  const taken = [...sims.flatMap(({ name, group }) => [name, group]), ...clients.map(({ name }) => name)];
  // Not `worker-2`, which is what the second copy of `worker` is called.
  const name = taken.includes(client) ? freeName(client, [...taken, `${client}1`]) : client;
  const block = `@client ${name}${rest}`;
  const needsSetup = Object.entries(SIGNS_OF_SETUP).some(
    ([command, sign]) => setup.startsWith(command) && !sims.some(({ source }) => sign.test(source)),
  );
  if (needsSetup) wasm.paste(setup + block, SETUP_CLIENT);
  else wasm.control(block);
}
