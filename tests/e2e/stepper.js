// What the tests of the lessons share.

import { readdirSync } from "node:fs";
import { expect } from "./playground.js";

export const NAMES = readdirSync(new URL("../../www/lessons", import.meta.url))
  .filter((file) => file.endsWith(".txt"))
  .sort()
  .map((file) => file.replace(/^\d+-|\.txt$/g, ""));

/** Ten million pushes on a busy machine. */
export const PATIENT = { timeout: 90_000 };

export const part = (playground, name) => playground.scope.locator(`.stepper-${name}`);
export const atRest = (playground) =>
  expect(playground.scope.locator(".stepper:not([data-playing]) .stepper-controls")).toBeVisible(PATIENT);

export async function open(playground, name) {
  await playground.page.goto(`./#lesson=${name}`);
  await atRest(playground);
}

export async function next(playground, times = 1) {
  await playground.button("Next").click({ clickCount: times });
  await atRest(playground);
}

export async function toChallenge(playground) {
  const [, number, count] = /(\d+) of (\d+)/.exec(await part(playground, "progress").innerText()) ?? [];
  await next(playground, Number(count) - Number(number));
  await expect(part(playground, "progress")).toContainText(/challenge/i);
}
