// Which language a reader gets, and typing as Chinese and Russian readers do.

import { readdirSync } from "node:fs";
import { localesDir } from "../../scripts/build/catalogue.js";
import { expect, test } from "./playground.js";

const UPGRADER = '<script type="module" src="listscope.js" data-upgrade></script>';
const scope = (content, attributes = "") => `<list-scope ${attributes}><pre>${content}</pre></list-scope>`;

const languagesDownloaded = (page) =>
  page.evaluate(() => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(names.flatMap((name) => /locale\.([\w-]+)\./.exec(name)?.[1] ?? []))];
  });

test("“Run live” follows the nearest lang, before anything else has loaded", async ({ playground, page }) => {
  const tags = ["zh-CN", "zh_CN", "zh-cmn-Hans", "ru-RU", "zh-TW", "de", "no such tag", ""];
  await playground.embed(UPGRADER + tags.map((tag) => `<div lang="${tag}"><pre>> RPUSH q a</pre></div>`).join(""));
  const english = Array(4).fill("Run live");
  await expect(page.getByRole("button")).toHaveText(["在线运行", "在线运行", "在线运行", "Запустить", ...english]);
  expect(await languagesDownloaded(page)).toEqual([]);

  await page.getByRole("button", { name: "Запустить" }).click();
  await expect(page.locator(".workbench")).toHaveAttribute("lang", "ru");
  expect(await languagesDownloaded(page)).toEqual(["ru"]);
});

test("embeds of one page each keep their language, and Redis's replies stay as they are", async ({
  playground,
  page,
}) => {
  await playground.embed(
    ["ru", "zh", "fr"].map((tag) => scope("@fill q 1021", `lang="${tag}" loading="eager"`)).join(""),
  );
  const expected = [
    [/1\s022 записи/, /Redis добавил `x` в хвост/, "ru"],
    [/1,022 个条目/, /尾部推入了元素 `x`/, "zh-Hans"],
    [/1,022 entries/, /It added `x` at the tail/, "en"],
  ];
  for (const [place, [facts, explanation, language]] of expected.entries()) {
    const element = page.locator("list-scope").nth(place);
    await element.locator(".command-field").fill("RPUSH q `x`");
    await element.locator(".command-field").press("Enter");
    await expect(element.locator(".reply-text").last()).toHaveText("(integer) 1022");
    await expect(element.locator(".key-card")).toContainText(facts);
    await expect(element.locator(".explanation")).toContainText(explanation);
    await expect(element.locator(".workbench")).toHaveAttribute("lang", language);
  }
});

test("help and the engine's messages are translated, with their plurals", async ({ playground }) => {
  await playground.embed(scope("HELP LINDEX\n2 PING\n5 PING\nRPUSH q “a b”", 'lang="ru"'));
  for (const text of ["Читает один элемент", "от расстояния", "команду 2 раза.", "команду 5 раз.", "Типографские"])
    await expect(playground.log).toContainText(text);
});

test.describe("in a browser that prefers German, then Russian", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de-DE", "ru", "en"] })),
  );

  test("the page is Russian until another language is chosen, which keeps the work", async ({ playground, page }) => {
    await playground.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    expect(await languagesDownloaded(page)).toEqual(["ru"]);
    await playground.run("RPUSH mine a");

    await page.getByRole("button", { name: /Русский/ }).click();
    await page.getByRole("menuitemradio", { name: "简体中文" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(playground.scope.locator('[data-key="mine"]')).toContainText("1 个条目");
    expect(page.url()).toContain("?lang=zh-Hans");

    await page.goto("./?lang=en");
    await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
    await page.goto("./");
    await expect(page.getByRole("button", { name: "分享" })).toBeVisible();
  });
});

for (const language of readdirSync(localesDir).filter((name) => !name.includes("."))) {
  test(`in ${language}, the main screens fit the width of a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    const rows = page.locator("html, .page, .lab, nav, .toolbar, .stepper, .key-card");
    const tooWide = (all) =>
      all.filter((row) => row.scrollWidth > row.clientWidth).map((row) => row.cloneNode().outerHTML);
    for (const [address, part] of [
      ["", ".key-card"],
      ["#lessons", ".page a"],
      ["#lesson=listpack", ".stepper-next"],
      ["#lab=queues&rate=1", ".designs"],
      ["#lab=list-or-stream", ".verdict"],
      ["#lab=size", ".verdict"],
    ]) {
      await page.goto(`./?lang=${language}${address}`);
      await page.locator(part).first().waitFor();
      await expect.poll(() => rows.evaluateAll(tooWide), address).toEqual([]);
    }
  });
}

test("a lab takes numbers as a Russian writes them, and keeps them plain in the address", async ({ page }) => {
  await page.goto("./?lang=ru#lab=queues&rate=1.5");
  const [rate, work] = ["Поток задач", "Среднее время задачи"].map((name) => page.getByRole("textbox", { name }));
  await expect(rate).toHaveValue("1,5");
  await rate.clear();
  await rate.pressSequentially("2,5");
  await work.fill("1\u00a0500");
  await expect(page).toHaveURL(/#lab=queues&rate=2\.5&work=1500$/);

  const problem = page.getByText(/Введите целое число от 1 до 60\s000/);
  await work.fill("2,5");
  await expect(problem).toBeVisible();
  await page.getByRole("slider", { name: "Среднее время задачи" }).press("Home");
  await expect(work).toHaveValue("5");
  await expect(problem).toBeHidden();
});

test("a full-width space separates words for completion, and full-width digits are an index", async ({
  playground,
}) => {
  await playground.embed(scope("@fill queue 500"));
  await playground.input.fill("LLEN\u3000qu");
  await playground.input.press("Tab");
  await expect(playground.input).toHaveValue("LLEN\u3000queue ");

  const jump = playground.scope.getByRole("textbox", { name: "Go to index" });
  await jump.fill("１２３");
  await jump.press("Enter");
  await expect(playground.scope.locator(".key-card")).toContainText("item-123");
});

for (const [typed, cause, reply] of [
  ["LRANGE q ０ －１", "full-width", '1) "a"'],
  ["ＬＬＥＮ　ｑ", "full-width", "(integer) 1"],
  ["ддут й", "Russian keyboard layout", "(integer) 1"],
]) {
  test(`${typed} is refused as by Redis, with an offer of what was meant`, async ({ playground }) => {
    await playground.embed(scope("RPUSH q a"));
    await playground.type(typed);
    await expect(playground.replies.last()).toContainText("(error) ERR");
    await expect(playground.lines("hint")).toContainText(cause);
    await playground.lines("hint").getByRole("button").click();
    await expect(playground.replies.last()).toHaveText(reply);
  });
}

for (const [keyboard, c, l] of [
  ["the Russian layout", "с", "д"],
  ["Caps Lock", "C", "L"],
]) {
  test(`Ctrl+C and Ctrl+L work with ${keyboard}`, async ({ playground }) => {
    await playground.embed(scope("PING"));
    await playground.input.fill("half a line");
    await playground.input.dispatchEvent("keydown", { key: c, code: "KeyC", ctrlKey: true });
    await expect(playground.input).toHaveValue("");
    await expect(playground.replies).toHaveCount(1);
    await playground.input.dispatchEvent("keydown", { key: l, code: "KeyL", ctrlKey: true });
    await expect(playground.replies).toHaveCount(0);
  });
}
