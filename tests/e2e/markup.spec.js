// Markup, quotes and formulas stay text wherever the page shows or saves them.

import { readFileSync } from "node:fs";
import { expect, test } from "./playground.js";

/** It would leave an attribute, an element, an SVG or a CDATA section, and then make an image. */
const MARKUP = `'"></pre></svg>]]><img/src=x>&amp;`;
const SHOWN = MARKUP.replace('"', '\\"');
const TYPED = `"${SHOWN}"`;

test.beforeEach(({ playground }) => playground.openEmpty());
test.afterEach(({ page }) => expect(page.locator('img[src="x"]')).toHaveCount(0));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** Leaves a program of this name waiting. Unlike a console's client, it may be called anything. */
const block = (playground, name) =>
  playground.scope.evaluate(({ engine }, name) => void engine.connect(name).call("BLPOP", "mail", 0), name);

test("in every kind of line of the console, and in its completions", async ({ playground }) => {
  await playground.runAtOnce(`## ${MARKUP}
# ${MARKUP}
> RPUSH ${TYPED} ${TYPED} # ${MARKUP}
> LINDEX ${TYPED} 0
> CLIENT SETNAME ${TYPED}
> CLIENT GETNAME
> ${TYPED}
> RPUSH q ${MARKUP}
w> BLPOP ${TYPED.replace("amp", "lt")} 0`);
  for (const kind of ["reset", "comment", "command", "reply", "refused", "waiting"]) {
    await expect(playground.lines(kind).filter({ hasText: "<img/src=x>&" }).first(), kind).toBeAttached();
  }
  await expect(playground.replies.filter({ hasText: TYPED })).toHaveText([TYPED, TYPED]);
  await expect(playground.explanation).toContainText("</pre>");
  await playground.input.fill("LLEN ");
  await playground.input.press("Tab");
  await expect(playground.input).toHaveValue(`LLEN ${TYPED} `);
});

test("in the diagram, down to the bytes, and among many keys", async ({ playground }) => {
  await playground.runAtOnce(`RPUSH ${TYPED} ${TYPED}\nSET text ${TYPED}`);
  const [list, text] = [0, 1].map((place) => playground.scope.locator(".key-card").nth(place));
  await expect(list).toHaveAttribute("data-key", SHOWN);
  await expect(text).toContainText("</pre></svg>");
  await list.getByRole("button", { name: "Bytes" }).click();
  await expect(list.locator(".bits")).toBeVisible();
  await playground.runAtOnce(Array.from({ length: 30 }, (_, key) => `RPUSH ${key} a`).join("\n"));
  await playground.button("List").click();
  await expect(playground.scope.locator(".key-tile").first()).toContainText("</pre>");
});

test("in a simulated client's steps and job, and in a program's name", async ({ playground }) => {
  await playground.runAtOnce(`RPUSH q ${TYPED}\n@client __proto__\njob = LPOP q\nwork 1h\nECHO ${TYPED}\n@end`);
  await expect(playground.sim("__proto__")).toContainText(`ECHO ${TYPED}`);
  await expect(playground.sim("__proto__")).toContainText(/working\s+'\\"><\/pre>/);
  await block(playground, MARKUP);
  await expect(playground.log).toContainText(`${MARKUP}> BLPOP mail 0`);
  await expect(playground.scope.locator('[data-shape="waiter"] title')).toContainText(MARKUP);
  await playground.openLanes();
  await expect(playground.scope.locator(".lane-names").getByTitle(MARKUP)).toHaveText(MARKUP);
});

test("in a step's title and caption", async ({ playground }) => {
  const content = `## ${MARKUP}\n# ${MARKUP} \`${MARKUP}\`\n> PING`.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  await playground.embed(`<list-scope play="step"><pre>${content}</pre></list-scope>`);
  await playground.button("Next").click();
  await expect(playground.scope.locator(".stepper h2")).toContainText(MARKUP);
  await expect(playground.scope.locator(".stepper-caption")).toHaveText(`${MARKUP} ${MARKUP}`);
});

test("in the saved picture, which stays well-formed whatever XML forbids", async ({ playground, page }) => {
  await playground.run('RPUSH "]]><img/>&\\x00" "\\"\'<i>" "\\xef\\xbf\\xbe" "\\xed\\xa0\\x80"');
  await block(playground, "<i>\0\x01\x1b\uffff");
  await expect(playground.scope.locator('[data-shape="waiter"]')).toBeVisible();
  const { errors, texts } = await page.evaluate(
    (file) => {
      const picture = new DOMParser().parseFromString(file, "image/svg+xml");
      const textsOf = (tags) => [...picture.querySelectorAll(tags)].map((each) => each.textContent);
      return { errors: textsOf("parsererror, img, i"), texts: textsOf("text") };
    },
    await download(page, "Save as SVG"),
  );
  expect(errors).toEqual([]);
  const expected = ["]]><img/>&\\x00", "\\\"'<i>", "\ufffd", "\\xed\\xa0\\x80", `<i>${"\ufffd".repeat(4)}`];
  expect(texts).toEqual(expect.arrayContaining(expected));
});

test("in the snippet, and in the list of earlier sessions", async ({ playground, page }) => {
  await playground.runAtOnce(`# ${MARKUP}\nRPUSH q ${TYPED} "{{ 1 }}" "{% a %}" "{# b #}"`);
  await page.getByRole("button", { name: "Share" }).click();
  const snippet = await page.getByRole("textbox", { name: "Snippet", exact: true }).inputValue();
  expect(snippet).not.toMatch(/\{[{%#]/);
  await page
    .getByLabel("Open transcript")
    .setInputFiles({ name: "<img src=x>", mimeType: "", buffer: Buffer.from("PING") });
  await expect(playground.lines("reset").last()).toContainText("<img src=x>");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText(TYPED);

  await playground.embed(snippet);
  await playground.run("");
  await expect(playground.lines("comment")).toHaveText(`# ${MARKUP}`);
  expect(await playground.call("LRANGE", "q", 0, -1)).toEqual([MARKUP, "{{ 1 }}", "{% a %}", "{# b #}"]);
});

test("in CSV, where a spreadsheet would run a formula", async ({ page }) => {
  await page.goto("./#lab=size");
  await page.getByRole("textbox", { name: "Number of elements" }).fill("1");
  for (const [sample, cell] of [
    ["+1", `"'+1"`],
    ["-1", `"'-1"`],
    ["@SUM(1)", `"'@SUM(1)"`],
    [" =1", `"' =1"`],
    ["\t1", `"'\t1"`],
    ["＝1", `"'＝1"`],
    ['a",=1', '"a"",=1"'],
  ]) {
    await page.getByRole("textbox", { name: "Or samples" }).fill(sample);
    const [, row] = (await download(page, "Save as CSV")).split("\r\n");
    expect(row.split('"exact",1,,')[1]).toBe(cell);
  }
});
