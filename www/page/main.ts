// The hosted page: one <list-scope> that fills the window, with a name, a first scene and some examples.

import { html, render } from "lit";
import { say } from "../strings/say.ts";
// Before the element is defined.
import "./language.ts";
import "../listscope.ts";
import { findLesson } from "../lessons/catalog.ts";
import { keepForOffline } from "../offline/register.ts";
import { Sharing } from "../share/sharing.ts";
import { loadLanguage } from "../strings/catalogue.ts";
import icon from "../ui/icon.svg";
import { drawInvitation } from "./invitation.ts";
import { drawLabsMenu, routeLabs } from "./labs.ts";
import { language } from "./language.ts";
import { lessonInAddress, routeLessons } from "./lessons.ts";
import opening from "./opening.txt?raw";

const scope = document.querySelector("list-scope");
const footer = document.querySelector("footer");
if (!scope || !footer) throw new Error("index.html lacks its <list-scope> or its <footer>");

await loadLanguage(language, "page");
const sharing = new Sharing(scope);
render(
  html`
    <div slot="brand" class="brand row">
      <img src=${icon} alt="" width="24" height="24" />
      <h1>listscope</h1>
      <p class="dim">${say("page-tagline")}</p>
    </div>
    ${routeLessons(scope)}
    ${drawLabsMenu()}
    ${drawInvitation(scope)}
    ${sharing.drawButtons()}`,
  scope,
);
if (!findLesson(lessonInAddress())) void sharing.start(opening);
routeLabs(scope.parentElement ?? scope);
render(html`${say("page-footer")} <a href="third-party-notices.txt">${say("page-licences")}</a>`, footer);
// Not before: its downloads would compete with the engine's.
scope.ready.then(
  () => keepForOffline(language),
  () => {},
);
