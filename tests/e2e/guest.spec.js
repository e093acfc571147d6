// An embed leaves its host page alone, wherever it is loaded from. embed.spec.js has its starting and resting.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { memoryGauge } from "../../scripts/lib/memory.js";
import { distDir } from "../../scripts/lib/paths.js";
import { serve } from "../../scripts/lib/serve.js";
import { expect, test } from "./playground.js";
import { snippetsUnder, writeFiles } from "./recipes/manual.js";
import { afterFrames } from "./waits.js";

const BLOCK = "<list-scope><pre>> RPUSH q a b c</pre></list-scope>";

async function withStyles(page, css) {
  await page.route("**/site.css", (route) => route.fulfill({ contentType: "text/css", body: css }));
  return '<link rel="stylesheet" href="site.css">';
}

test("with the documented line of CSS, the text below never moves", async ({ page, playground }) => {
  const link = await withStyles(page, snippetsUnder("Layout shift")[0].text);
  const script = new Promise((resolve) => page.route("**/listscope.js", resolve));
  const opened = playground.embed(`${link}${BLOCK}<p id=below>Text</p>`);
  await expect(playground.scope).toHaveCSS("display", "block");
  const before = await page.locator("#below").boundingBox();
  await (await script).continue();
  await opened;
  await playground.run("@fill long 500\nLRANGE long 0 -1");
  await expect(playground.scope.locator('[data-key="long"]')).toBeVisible();
  expect(await page.locator("#below").boundingBox()).toEqual(before);
});

test("playing takes neither the focus nor the scroll position", async ({ page, playground }) => {
  await playground.embed(`<input>${"<p>Text</p>".repeat(15)}${BLOCK}${"<p>Text</p>".repeat(50)}`);
  await page.locator("body > input").focus();
  await playground.run("RPUSH a 1\nRPUSH b 1\nRPUSH c 1\nRPUSH d 1\nw> BLPOP e 0");
  await expect(playground.scope.locator('[data-key="e"]')).toBeAttached();
  await expect(page.locator("body > input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("no key reaches a shortcut, in either phase, and the page's own keys still do", async ({ page, playground }) => {
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener(
      "keydown",
      ({ key, target }) => target.isContentEditable || window.heard.push(`early ${key}`),
      true,
    );
  });
  await playground.embed(`${BLOCK}<input>`);
  await playground.openPanel("Timeline");
  await page.evaluate(() => {
    const hear = ({ key }) => window.heard.push(key);
    for (const target of [window, document])
      for (const capture of [true, false]) target.addEventListener("keydown", hear, capture);
  });
  await playground.input.pressSequentially("ECHO s/?\n");
  await expect(playground.replies.last()).toHaveText('"s/?"');
  const heard = () => page.evaluate(() => window.heard.splice(0));
  expect(await heard()).toEqual([]);
  await playground.slider.press("ArrowLeft");
  await expect(playground.scope.locator(".status.past")).toBeVisible();
  expect(await heard()).toEqual([]);
  await page.locator("body > input").press("s");
  expect(await heard()).toHaveLength(5);
});

test("styles leak neither in nor out", async ({ page, playground }) => {
  const loud =
    "* { color: red; font: italic 30px serif; letter-spacing: 4px; text-transform: uppercase; direction: rtl }";
  await playground.embed(`${await withStyles(page, loud)}${BLOCK}<p class="line console button">Text</p>`);
  const expected = { "font-size": "13px", "letter-spacing": "normal", "text-transform": "none", direction: "ltr" };
  for (const [name, value] of Object.entries(expected)) await expect(playground.replies).toHaveCSS(name, value);
  await expect(playground.replies).toHaveCSS("color", "rgb(228, 233, 242)");
  await expect(page.locator("body > p")).toHaveCSS("padding", "0px");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);
});

test("twenty share each download and compilation, and touch no address, storage or other origin", async ({
  page,
  playground,
  baseURL,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.addInitScript(() => {
    window.compilations = 0;
    for (const name of ["instantiate", "instantiateStreaming", "compile", "compileStreaming"]) {
      const real = WebAssembly[name];
      WebAssembly[name] = (...values) => ++window.compilations && real(...values);
    }
  });
  await playground.embed(BLOCK.repeat(20));
  await page.locator("list-scope").evaluateAll((all) => Promise.all(all.map((element) => element.ready)));
  await expect(page.locator(".reply-text")).toHaveCount(20);
  await playground.type("LPOP q");
  await expect(playground.replies).toHaveCount(2);

  expect(fetched.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(new Set(fetched).size).toBe(fetched.length);
  expect(fetched.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  expect(page.url()).toBe(`${baseURL}host.html`);
  const traces = await page.evaluate(async () => ({
    compilations: window.compilations,
    stored: [localStorage, sessionStorage, document.cookie, await indexedDB.databases(), await caches.keys()].map(
      (store) => store.length,
    ),
    workers: (await navigator.serviceWorker.getRegistrations()).length,
  }));
  expect(traces).toEqual({ compilations: 1, stored: [0, 0, 0, 0, 0], workers: 0 });
});

test("the wasm is asked for at once, and the first reply needs no panel but the console", async ({
  page,
  playground,
}) => {
  const held = [];
  await page.route("**/assets/*.js", (route) => held.push(route));
  const wasm = page.waitForRequest("**/*.wasm");
  await playground.embed(BLOCK);
  await wasm;
  await expect.poll(() => held.length).toBe(1);
  await page.route(/assets\/(engine|drawing|strings|locale\.en[\w.]*)-/, (route) => route.continue());
  await held[0].continue();
  await expect(playground.replies).toHaveText(["(integer) 3"]);
});

test("a panel that cannot be loaded says so, and the console goes on", async ({ page, playground }) => {
  await page.route("**/diagram-*.js", (route) => route.abort());
  await playground.embed(BLOCK);
  await expect(playground.scope.getByRole("alert")).toContainText("could not be loaded");
  await playground.type("LLEN q");
  await expect(playground.replies).toHaveText(["(integer) 3", "(integer) 3"]);
});

test("after 200 have come and gone, memory and DOM have levelled off", async ({ page, playground }) => {
  const measure = await memoryGauge(page);
  await playground.embed("");
  const measureAfter = async (rounds) => {
    await page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const batch = Array.from({ length: 10 }, () => document.createElement("list-scope"));
        document.body.append(...batch);
        // One leaves while it is still starting.
        const early = batch.pop();
        const overtaken = early.ready.catch(() => {});
        early.remove();
        await Promise.all([overtaken, ...batch.map((element) => element.run("@fill q 2000 100"))]);
        for (const element of batch) element.remove();
      }
    }, rounds);
    await afterFrames(page);
    return measure();
  };
  const early = await measureAfter(5);
  const late = await measureAfter(15);
  // Memory grows by an eighth at a time, and its peak depends on timing. Unfreed lists would add 27 MB.
  expect(late.wasm).toBeLessThan(early.wasm * 1.5);
  expect(late.heap).toBeLessThan(early.heap + 1e6);
  expect(late.nodes).toBeLessThan(early.nodes + 500);
  expect(late.listeners).toBeLessThan(early.listeners + 50);
});

// lit-html 3.3's `repeat` leaves a comment for each item that it removes, so package.json holds it at 3.2.
test("shapes that have come and gone leave no node behind", async ({ page, playground }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playground.embed(BLOCK);
  const picture = playground.scope.locator('[data-key="q"] svg:has([data-shape])');
  const nodesPerShapeAfter = async (value) => {
    await playground.runAtOnce(`RPUSH q ${value} ${value} ${value}\nLPOP q 3`);
    await expect(picture.locator('[data-shape="entry"] .value')).toHaveText([value, value, value]);
    return picture.evaluate(({ childNodes, children }) => childNodes.length / children.length);
  };
  const first = await nodesPerShapeAfter("d");
  for (const value of "efg") expect(await nodesPerShapeAfter(value)).toBe(first);
});

test("it loads from another origin, as from a CDN", async ({ page, playground, baseURL }, testInfo) => {
  const dir = testInfo.outputPath("site");
  const cdn = new URL(baseURL).origin;
  const policy = `default-src 'self'; script-src ${cdn} 'wasm-unsafe-eval'; connect-src ${cdn}`;
  writeFiles(dir, {
    "index.html": `<!doctype html><meta http-equiv="content-security-policy" content="${policy}">
      <script type="module" src="${baseURL}listscope.js" data-upgrade data-play="auto"></script><pre>> RPUSH q a b c</pre>`,
  });
  const site = await serve({ port: 0, dir });
  try {
    await page.goto(site.url);
    await playground.run('EVAL "return 7" 0');
    await expect(playground.replies).toHaveText(["(integer) 3", "(integer) 7"]);
    await expect(playground.scope.locator('[data-key="q"]')).toBeVisible();
  } finally {
    await site.close();
  }
});

test("it can be imported where there is no DOM", async ({ baseURL: _ }, testInfo) => {
  // A build outside the package would not count as a module.
  const file = testInfo.outputPath("listscope.mjs");
  copyFileSync(join(distDir, "listscope.js"), file);
  const program = `const { upgrade, ListScope } = await import("${pathToFileURL(file)}"); upgrade()(); console.log(typeof ListScope)`;
  expect(execFileSync("node", ["--input-type=module", "--eval", program], { encoding: "utf8" })).toBe("function\n");
});
