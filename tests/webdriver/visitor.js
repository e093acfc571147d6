// What a person does with the page, through WebDriver. Each step waits until the page is ready for it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";

/** Long, because other stages of the tests share the machine. Only a failing test waits it out. */
const PATIENCE_MS = 60_000;
const RETRY_MS = 100;

export class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  open(url) {
    return this.#navigate(() => this.driver.get(url));
  }

  reload() {
    return this.#navigate(() => this.driver.navigate().refresh());
  }

  /** Resolves to the first element in sight that matches `selector` and has `text` in it. */
  see(selector, text = "") {
    return retry(() => this.#find(selector, text));
  }

  press(selector, text = "") {
    return retry(async () => (await this.#find(selector, text)).click());
  }

  /** Into the command line. */
  type(...keys) {
    return retry(async () => (await this.#find(".command-field", "")).sendKeys(...keys));
  }

  /** Sends a command, and waits until its reply is the last line of the log. */
  async ask(command, reply) {
    await this.type(command, Key.ENTER);
    await this.seeReply(reply);
  }

  seeReply(reply) {
    return this.see(".line:last-child .reply-text", reply);
  }

  /** Makes sure that the next step cannot meet the old page. */
  async #navigate(go) {
    await this.driver.executeScript("window.isOld = true");
    await go();
    await retry(async () => assert(await this.driver.executeScript("return !window.isOld"), "The old page stayed."));
  }

  async #find(selector, text) {
    const element = await this.driver.executeScript(findInPage, selector, text);
    if (!element) throw new Error(`The page shows no ${selector} with “${text}”.`);
    return element;
  }
}

/** Runs in the page. WebDriver's own selectors do not look into shadow roots. */
function findInPage(selector, text) {
  const roots = [...document.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return [document, ...roots]
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .find((element) => element.getClientRects().length > 0 && element.textContent.includes(text));
}

async function retry(attempt) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}
