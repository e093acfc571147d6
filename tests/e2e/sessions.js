// What the tests of sharing and of saved work have in common.

import { deflateSync } from "node:zlib";
import { expect } from "./playground.js";

/** Sends a command once the page has opened its session. That adds to the session, as typing does. */
export async function ask(page, ...command) {
  // The hosted page's script may go on after `load`, and it leaves a reader who has begun without their earlier session.
  await expect(page.locator("body > header:empty, list-scope[aria-busy]")).toHaveCount(0);
  return page.locator("list-scope").evaluate(async (element, command) => {
    await element.ready;
    await element.run("");
    return element.engine.connect().call(...command);
  }, command);
}

export const listOf = (page, key) => expect.poll(() => ask(page, "LRANGE", key, 0, -1));

export function linkTo(transcript, version = 1) {
  const data = deflateSync(transcript).toString("base64url");
  return `./#s=${version}.${data.length}.${data}`;
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  return file.path();
}
