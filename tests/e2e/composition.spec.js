// In every text field where a key acts, it does not while it belongs to an input method.

import { compose, KEYS, ORDERS } from "../support/composition.js";
import { expect, test } from "./playground.js";
import { afterFrames } from "./waits.js";

const textbox = ({ scope }, name) => scope.getByRole("textbox", { name, exact: true });

async function inScriptEditor(playground, name) {
  await playground.button(/script/i).click();
  return textbox(playground, name);
}

/** Each shows its field and returns it. */
const FIELDS = {
  "the command line": async (playground) => {
    await playground.type("PING");
    await playground.input.fill("RPUSH q ");
    return playground.input;
  },
  "a new client's name": async (playground) => {
    await playground.button("Add a client").click();
    return textbox(playground, "Name of the new client");
  },
  "a script": (playground) => inScriptEditor(playground, "Script"),
  "a script's keys": (playground) => inScriptEditor(playground, "KEYS"),
  "a script's arguments": (playground) => inScriptEditor(playground, "ARGV"),
  "a simulated client's steps": async (playground) => {
    await playground.run("@client w\n  BLPOP q 0\n@end");
    await playground.button("Edit w").click();
    return playground.scope.locator(".sim-editor textarea");
  },
  "a name to go to": async (playground) => {
    await playground.run(`SADD s ${Array.from({ length: 100 }, (_, at) => `m${at}`).join(" ")}`);
    return textbox(playground, "Go to name");
  },
};

for (const [name, show] of Object.entries(FIELDS)) {
  test(`${name} leaves its keys to an input method, in each browser's order`, async ({ page, playground }) => {
    await playground.openEmpty();
    const field = await show(playground);
    await field.focus();
    await afterFrames(page);
    const [typed, sent] = [await field.inputValue(), await playground.lines("command").allTextContents()];

    for (const order of ORDERS) {
      for (const key of KEYS) expect(await field.evaluate(compose, { order, key }), `${key} in ${order}`).toBe(true);
      // A search for a name that is not there would have complained.
      expect(await field.evaluate(({ validationMessage }) => validationMessage)).toBe("");
    }
    await afterFrames(page);
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(typed + "茶".repeat(ORDERS.length * KEYS.length));
    await expect(playground.lines("command")).toHaveText(sent);
  });
}
