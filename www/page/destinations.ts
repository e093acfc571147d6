// Where the address leads. A lesson and the playground are both the workbench. Other pages stand in its place.

import { isLesson } from "../share/address.ts";
import { notify } from "../share/notice.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";

export const ADDRESSES = { lessons: "#lessons", playground: "#", labs: "#lab=queues" };

export type Destination = keyof typeof ADDRESSES;

export function destinationOf(hash: string): Destination {
  if (hash === ADDRESSES.lessons || isLesson(hash)) return "lessons";
  return hash.startsWith("#lab=") ? "labs" : "playground";
}

/** Puts a page before `sibling`, and gives back the way to remove it. */
type OpenPage = (sibling: HTMLElement) => () => void;

/** Each is downloaded on first use. Undefined where the address leads to the workbench. */
function loadPage(hash: string): Promise<OpenPage> | undefined {
  if (destinationOf(hash) === "labs") return import("../labs/labs.ts").then(({ openLab }) => openLab);
  if (hash !== ADDRESSES.lessons) return undefined;
  return import("./lesson-list.ts").then(({ openLessonList }) => asPage(openLessonList()));
}

function asPage(content: HTMLElement): OpenPage {
  return (sibling) => {
    const page = createElement("main", "page");
    page.append(content);
    sibling.before(page);
    page.querySelector("h1")?.focus();
    return () => page.remove();
  };
}

/** Out of sight, the workbench's clock rests, so it is as it was left when the reader comes back. */
export function routePages(workbench: HTMLElement, navigation: HTMLElement): void {
  let leavePage: (() => void) | undefined;
  let latest: Promise<OpenPage> | undefined;
  const follow = async () => {
    const hadPage = leavePage !== undefined;
    leavePage?.();
    leavePage = undefined;
    const loading = loadPage(location.hash);
    latest = loading;
    workbench.hidden = loading !== undefined;
    // The page may have taken the focus with it.
    if (hadPage && document.activeElement === document.body)
      navigation.querySelector<HTMLElement>("[aria-current]")?.focus();
    const open = await loading?.catch(() => notify(say("page-loadFailed")));
    if (open && loading === latest) leavePage = open(workbench);
  };
  addEventListener("hashchange", follow);
  void follow();
}
