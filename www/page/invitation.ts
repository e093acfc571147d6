// What greets a visitor: one invitation, and a few commands to try. Both go once the visitor is at work.

import { html, render } from "lit";
import type { ListScope } from "../element/list-scope.ts";
import { isLesson } from "../share/address.ts";
import { isLink } from "../share/link.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { tabStorage } from "../ui/web-storage.ts";
import { drawFirstLesson } from "./lessons.ts";

const EXAMPLES = ["LPUSH jobs urgent", "RPOP jobs", "LINDEX jobs 2"];

/** So that a reload does not greet again. */
const GREETED = "listscope.greeted";

const hasOwnAim = () => isLesson(location.hash) || isLink(location.hash);

/** The examples are about the first screen's list, so they do not fit other data. */
export function invite(scope: ListScope): { dropExamples(): void } | undefined {
  if (hasOwnAim() || tabStorage.getText(GREETED)) return undefined;
  const invitation = createElement("section", "invitation", { slot: "welcome" });
  const examples = createElement("div", "examples row", { slot: "intro" });
  const remove = (part: HTMLElement) => {
    if (part.matches(":focus-within")) scope.shadowRoot?.querySelector<HTMLElement>(".log")?.focus();
    part.remove();
  };
  const close = () => {
    for (const part of [invitation, examples]) remove(part);
    tabStorage.set(GREETED, true);
  };
  render(
    html`
      <h2>${say("page-tagline")}</h2>
      <p>${say("page-invitation")}</p>
      ${drawFirstLesson()}
      <button type="button" class="dismiss action" aria-label=${say("page-invitation-dismissLabel")} @click=${close}>×</button>`,
    invitation,
  );
  const run = (command: string) => {
    remove(invitation);
    void scope.run(command);
  };
  const drawExample = (command: string) =>
    html`<button type="button" class="action" @click=${() => run(command)}><code>${command}</code></button>`;
  render(EXAMPLES.map(drawExample), examples);
  scope.append(invitation, examples);

  const once = { once: true };
  const closeAtNextCommand = () => scope.addEventListener("listscope-command", close, once);
  for (const type of ["beforeinput", "paste"])
    scope.shadowRoot?.addEventListener(type, closeAtNextCommand, { ...once, capture: true });
  // Whoever looks into the diagram or opens a panel needs the room.
  scope.shadowRoot?.addEventListener("click", (event) => {
    if (event.composedPath().some((target) => target instanceof Element && target.matches(".stage")))
      remove(invitation);
  });
  scope.addEventListener("listscope-replaced", close, once);
  addEventListener("hashchange", () => hasOwnAim() && close());
  return { dropExamples: () => remove(examples) };
}
