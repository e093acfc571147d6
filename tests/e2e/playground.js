// What the tests of the page share: its parts by role, and the ways in which a person uses them.

import { test as base } from "@playwright/test";

export { expect } from "@playwright/test";

export class Playground {
  constructor(page) {
    this.page = page;
    this.scope = page.locator("list-scope").first();
    this.input = this.scope.getByRole("textbox", { name: "Command" });
    this.log = this.scope.getByRole("log");
    this.replies = this.log.locator(".reply-text");
    this.explanation = this.scope.locator(".explanation");
    this.settings = this.scope.locator(".settings");
    this.slider = this.scope.getByRole("slider", { name: "Moment in history" });
  }

  /** Opens the hosted page, with its opening scene. */
  async open() {
    await this.page.goto("./");
    await this.log.locator(".line").first().waitFor({ state: "attached" });
    await this.run("");
  }

  /** Opens the hosted page, with an empty server, an empty log, and the optional panels that it has room for. */
  async openEmpty() {
    await this.open();
    await this.run("## An empty server");
    await this.chooseLogOption("Clear");
    await this.page.getByRole("button", { name: "Hide the invitation" }).evaluateAll(([close]) => close?.click());
    await this.openPanel("Clients");
    await this.openPanel("Timeline");
  }

  /** By its button under the diagram. */
  async openPanel(name) {
    const toggle = this.scope.locator(".panel-toggle", { hasText: name });
    if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
    await this.scope.locator(`.panel-toggle[aria-expanded="true"]`, { hasText: name }).waitFor();
  }

  /** By its link in the header. */
  goTo(destination) {
    return this.page.getByRole("banner").getByRole("link", { name: destination }).click();
  }

  /** Opens a page of someone else's that has `body`, under a strict Content Security Policy. */
  async embed(body) {
    await this.page.route("**/host.html", (route) =>
      route.fulfill({
        contentType: "text/html; charset=utf-8",
        headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
        body: `<!doctype html><html lang="en"><title>Host</title><script type="module" src="listscope.js"></script>${body}`,
      }),
    );
    await this.page.goto("./host.html");
  }

  run(transcript) {
    return this.scope.evaluate((element, text) => element.run(text), transcript);
  }

  /** As `run`, with no pause between the lines: a paste is hurried by the one after it. */
  runAtOnce(transcript) {
    return this.scope.evaluate((element, text) => Promise.all([element.run(text), element.run("")]), transcript);
  }

  /** For the last command's explanation. In one paste with a change, a command that only looks would stand behind it. */
  async runLastApart(transcript) {
    const lines = transcript.split("\n");
    const last = lines.findLastIndex((line) => !line.startsWith("@wait"));
    for (const part of [lines.slice(0, last), lines.slice(last)]) await this.runAtOnce(part.join("\n"));
  }

  /** Sends a command as a program would. In the past, that starts a branch. */
  call(...command) {
    return this.scope.evaluate(({ engine }, command) => engine.connect().call(...command), command);
  }

  now() {
    return this.scope.evaluate(({ engine }) => engine.now);
  }

  async openLanes() {
    if (await this.scope.locator(".panel-toggle").count()) await this.openPanel("Timeline");
    const toggle = this.button("Lanes");
    if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
    await this.scope.locator(".lane-plot").waitFor();
  }

  /** The button that opens a menu. */
  menu(name) {
    return this.scope.locator(`button:has(+ dialog[aria-label="${name}"])`);
  }

  async choose(menu, item) {
    await this.menu(menu).click();
    await this.scope.getByRole("menu", { name: menu }).getByText(item, { exact: true }).click();
  }

  async openLesson(title) {
    await this.goTo("Lessons");
    await this.page.getByRole("main").getByRole("link", { name: title }).first().click();
    await this.scope.locator(".stepper:not([data-playing])").waitFor();
  }

  async openLab(title) {
    await this.goTo("Labs");
    await this.page.getByRole("navigation", { name: "Labs" }).getByRole("link", { name: title }).click();
  }

  chooseLogOption(item) {
    return this.choose("More options", item);
  }

  async type(command) {
    await this.input.fill(command);
    await this.input.press("Enter");
  }

  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.input.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.input.press("ControlOrMeta+v");
  }

  button(name) {
    return this.scope.getByRole("button", { name, exact: typeof name === "string" });
  }

  tab(name) {
    return this.scope.getByRole("tab", { name });
  }

  sim(name) {
    return this.scope.getByRole("group", { name, exact: true });
  }

  lines(kind) {
    return this.log.locator(`[data-kind="${kind}"]`);
  }
}

/** Gives each test a `playground`, and fails it if the page throws. */
export const test = base.extend({
  playground: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Playground(page));
    if (errors.length > 0) throw errors[0];
  },
});
