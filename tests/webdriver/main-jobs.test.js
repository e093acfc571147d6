// The page's main jobs, in Firefox and WebKit. tests/e2e has the details, in Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";
import { Redis } from "ioredis";
import { Key } from "selenium-webdriver";
import { serve } from "../../scripts/lib/serve.js";
import { startServe } from "../../scripts/lib/served.js";
import { compose } from "../support/composition.js";
import { BROWSERS } from "./drivers.js";
import { Visitor } from "./visitor.js";

/** On a port of its own, where the browser has stored nothing yet. */
async function newSite(t) {
  const { url, close } = await serve({ port: 0 });
  t.after(close);
  return url;
}

/** A page of someone else's, which loads listscope from another origin. */
async function newTutorial(t, body) {
  const script = `<script type="module" src="${await newSite(t)}listscope.js" data-upgrade></script>`;
  const server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${script}${body}`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

for (const { name, order, start } of BROWSERS) {
  describe(name, () => {
    let driver;
    let visitor;
    before(async () => {
      driver = await start();
      await driver.manage().window().setRect({ width: 1366, height: 768 });
      visitor = new Visitor(driver);
    });
    after(() => driver?.quit());

    /** Waits out the opening scene, whose simulated clients it then stops. */
    async function openPlayground(t) {
      await visitor.open(await newSite(t));
      await visitor.see(".line", "workers take them");
      await visitor.press("button", "Reset");
    }

    test("typed commands and a script are answered and drawn, and the keys of the console work", async (t) => {
      await openPlayground(t);
      await visitor.ask("RPUSH q first", "(integer) 1");
      await visitor.see(".diagram text", "first");
      await visitor.type(Key.ARROW_UP, Key.ENTER);
      await visitor.seeReply("(integer) 2");
      await visitor.ask(`EVAL "return redis.call('LPOP', 'q') .. 6 * 7" 0`, '"first42"');
      await visitor.type("LLE", Key.TAB, " q", Key.ENTER);
      await visitor.seeReply("(integer) 1");

      await visitor.type("ECHO ");
      await driver.executeScript(compose, await visitor.see(".command-field"), { order, key: "Enter" });
      await visitor.ask("s", '"茶s"');

      await visitor.press(".log-options");
      await driver.actions().sendKeys(Key.ARROW_DOWN, Key.ARROW_DOWN, Key.ENTER).perform();
      await visitor.see('[role="log"]:not(:has(.reply-text))');
    });

    test("a lesson is stepped through, and its challenge solved", async (t) => {
      await visitor.open(await newSite(t));
      await visitor.press("a", "Start lesson 1");
      for (let step = 1; step <= 7; step++) {
        await visitor.see(".stepper:not([data-playing]) .stepper-progress", `step ${step} of`);
        await visitor.press(".stepper-next");
      }
      await visitor.see(".stepper:not([data-playing]) .stepper-goals");
      await visitor.ask("RPOP line", '"cat"');
      await visitor.ask("RPUSH line eve", "(integer) 3");
      await visitor.see(".stepper-help", "Solved!");
    });

    test("work is still there after a reload, and its link opens it elsewhere", async (t) => {
      await openPlayground(t);
      await visitor.ask("RPUSH mine kept", "(integer) 1");
      await visitor.reload();
      await visitor.see(".diagram text", "kept");
      await visitor.ask("RPUSH mine shared", "(integer) 2");

      await visitor.press("button", "Share");
      const link = await (await visitor.see('textarea[aria-label="Link"]')).getProperty("value");
      await visitor.open((await newSite(t)) + new URL(link).hash);
      await visitor.see(".diagram text", "shared");
      await visitor.ask("LRANGE mine 0 -1", '1) "kept"\n2) "shared"');
    });

    test("Run live plays a tutorial's block, whose page sees none of the keys", async (t) => {
      const shortcuts = `<script>addEventListener("load", () => addEventListener("keydown", () => document.title = "seen", true))</script>`;
      await visitor.open(
        await newTutorial(t, `<title>unseen</title>${shortcuts}<pre>> RPUSH q a b\n(integer) 2</pre>`),
      );
      await visitor.press("button", "Run live");
      await visitor.seeReply("(integer) 2");
      await visitor.ask("RPOP q", '"b"');
      assert.equal(await driver.getTitle(), "unseen");
    });

    test("the served page follows a program, and what is typed there reaches it", async (t) => {
      const server = await startServe();
      const program = new Redis(server.url);
      t.after(async () => {
        program.disconnect();
        await server.stop();
      });
      await program.rpush("images", "earlier");
      await visitor.open(server.pageUrl);
      await visitor.see(".diagram text", "earlier");
      await program.rpush("images", "later");
      await visitor.see(".diagram text", "later");
      await visitor.ask("RPUSH mail typed", "(integer) 1");
      assert.equal(await program.lpop("mail"), "typed");
    });
  });
}
