// The page of `listscope serve`. It has no lessons, settings or saved work, so it cannot act on those by mistake.

// Before the element is defined.
import "../page/language.ts";
import "../listscope.ts";
import { loopFor } from "../frames/frame-loop.ts";
import { Viewer } from "../frames/viewer.ts";
import { language } from "../page/language.ts";
import { loadLanguage } from "../strings/catalogue.ts";
import { Connection } from "./connection.ts";
import { Header } from "./header.ts";

const scope = document.querySelector("list-scope");
const headerElement = document.querySelector("header");
if (!scope || !headerElement) throw new Error("live.html lacks its <list-scope> or its <header>");

await Promise.all([loadLanguage(language, "page"), scope.ready]);
// After a crash the element starts again, with an engine that follows nothing.
scope.addEventListener("listscope-ready", () => location.reload());

const loop = loopFor(scope.getAttribute("server"), () => {
  throw new Error("The element is ready, so its server runs");
});
const connection = new Connection(loop);
const header = new Header(headerElement, loop, connection);
const viewer = new Viewer(loop, {
  draw(frame) {
    connection.sendRequests();
    header.draw(frame);
    return false;
  },
  sessionChanged() {},
  showCrash: () => headerElement.remove(),
});
const followSight = () => viewer.setInSight(!document.hidden);
document.addEventListener("visibilitychange", followSight);
followSight();
void connection.follow();
