// Each case of lists.txt, pasted into the page, answers as printed there.

import { readFileSync } from "node:fs";
import { expect, test } from "./playground.js";

const cases = readFileSync(new URL("../cases/lists.txt", import.meta.url), "utf8")
  .split(/^(?=## )/m)
  .filter((text) => text.startsWith("## "));

/** The lines of commands and replies, without titles, comments and directives. */
const dialogue = (text) => text.split("\n").filter((line) => line.trim() && !/^[#@]/.test(line));

for (const text of cases) {
  test(text.slice("## ".length, text.indexOf("\n")), async ({ playground }) => {
    await playground.openEmpty();
    await playground.chooseLogOption(/outside ASCII/);
    await playground.paste(text);

    const shown = playground.lines("command").or(playground.lines("reply"));
    await expect.poll(async () => dialogue((await shown.allInnerTexts()).join("\n"))).toEqual(dialogue(text));
  });
}
