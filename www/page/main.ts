// The hosted page: a header with the destinations, and one <list-scope> that fills the rest of the window.

import { html, render } from "lit";
import { say } from "../strings/say.ts";
// Before the element is defined.
import "./language.ts";
import "../listscope.ts";
import { findLesson } from "../lessons/catalog.ts";
import { keepForOffline } from "../offline/register.ts";
import { Sharing } from "../share/sharing.ts";
import { loadLanguage } from "../strings/catalogue.ts";
import { routePages } from "./destinations.ts";
import { createNavigation, drawHeader } from "./header.ts";
import { invite } from "./invitation.ts";
import { language } from "./language.ts";
import { drawLessonCount, lessonInAddress, rememberLessons, routeLessons } from "./lessons.ts";
import { firstScreen } from "./opening.ts";

const scope = document.querySelector("list-scope");
const header = document.querySelector("header");
const footer = document.querySelector("footer");
if (!scope || !header || !footer) throw new Error("index.html lacks its <list-scope>, its <header> or its <footer>");

await loadLanguage(language, "page");
document.title = say("page-title");
const sharing = new Sharing(scope, firstScreen());
const navigation = createNavigation(drawLessonCount());
render(drawHeader(navigation, sharing.drawButtons()), header);
routePages(scope.parentElement ?? scope, navigation);
rememberLessons(scope, () => sharing.hasNewWork);
routeLessons(scope);
const invitation = invite(scope);
if (!findLesson(lessonInAddress())) {
  scope.setAttribute("aria-busy", "true");
  void sharing
    .start()
    .then((isOwnWork) => isOwnWork && invitation?.dropExamples())
    .finally(() => scope.removeAttribute("aria-busy"));
}
render(html`${say("page-footer")} <a href="third-party-notices.txt">${say("page-licences")}</a>`, footer);
// Not before: its downloads would compete with the engine's.
scope.ready.then(
  () => keepForOffline(language),
  () => {},
);
