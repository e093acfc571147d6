// Keeps the hosted page's session in the browser, so that a reload loses nothing.

import type { ListScope } from "../element/list-scope.ts";
import { strings } from "../strings/share.ts";
import { isLink } from "./link.ts";
import { notify } from "./notice.ts";
import { newKey, read, type Saved, shelve, shelved } from "./shelf.ts";

/** Where a tab notes which shelved session is its own. */
const TAB_KEY = "listscope.tab";
const DELAY_MS = 800;

const firstLine = (transcript: string) => transcript.slice(0, transcript.indexOf("\n"));

/** A browser that forbids storage throws at the mere mention of it. */
function orNothing<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

export class Keeper {
  readonly #scope: ListScope;
  /** The session that was last saved. Its first line changes with every reset, and a new one gets a new key. */
  #current: { key: string; firstLine: string; isOwn: boolean } | undefined;
  /** The first screen's lines. It is not worth keeping until somebody has added to them. */
  #opening: string[] = [];
  #isOpening = false;
  #hasComplained = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scope: ListScope) {
    this.#scope = scope;
    for (const type of ["click", "keyup", "paste", "change"])
      scope.shadowRoot?.addEventListener(type, this.#saveSoon, true);
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
  }

  /** What this tab showed at this address before a reload. */
  ofThisTab(): Saved | undefined {
    const key = orNothing(() => sessionStorage.getItem(TAB_KEY));
    const saved = key ? orNothing(() => read(key)) : undefined;
    return saved?.hash === location.hash ? saved : undefined;
  }

  /** Newest first. */
  earlier(): Saved[] {
    const others = orNothing(shelved)?.filter(([key]) => key !== this.#current?.key);
    return others?.map(([, saved]) => saved) ?? [];
  }

  /** Shows another session. The one that was showing stays on the shelf. */
  async open(transcript: string, isOwn: boolean): Promise<void> {
    this.save();
    this.#current = { key: newKey(), firstLine: firstLine(transcript), isOwn };
    await this.#play(transcript);
  }

  /** The same for a session that is to be one's own, so the address no longer names a link or a lesson. */
  openAsOwn(transcript: string): void {
    this.save();
    history.replaceState(null, "", location.pathname + location.search);
    void this.open(transcript, true);
  }

  openFirstScreen(transcript: string): Promise<void> {
    this.#opening = linesOf(transcript);
    return this.#scope.run(transcript);
  }

  save(): void {
    const { engine } = this.#scope;
    if (!engine || engine.disposed || this.#isOpening) return;
    const transcript = engine.transcript();
    if (transcript && this.#isFirstScreen(linesOf(transcript))) return;
    if (!transcript || !orNothing(() => this.#shelve(transcript))) this.#complain();
  }

  #isFirstScreen(lines: string[]): boolean {
    return (
      !this.#current &&
      this.#opening.length > 0 &&
      lines.length > 0 &&
      lines.every((line, at) => line === this.#opening[at])
    );
  }

  /** Half a session must not be saved over the whole. */
  async #play(transcript: string): Promise<void> {
    this.#isOpening = true;
    await this.#scope.run(transcript).finally(() => {
      this.#isOpening = false;
    });
  }

  #shelve(transcript: string): true {
    if (this.#current?.firstLine !== firstLine(transcript)) {
      const isOwn = !location.hash.startsWith("#lesson=") && (this.#current !== undefined || !isLink(location.hash));
      this.#current = { key: newKey(), firstLine: firstLine(transcript), isOwn };
    }
    const { key, isOwn } = this.#current;
    shelve(key, { version: 1, savedAt: Date.now(), transcript, hash: location.hash, isOwn });
    sessionStorage.setItem(TAB_KEY, key);
    return true;
  }

  #complain(): void {
    if (!this.#hasComplained) notify(strings.notKept);
    this.#hasComplained = true;
  }

  readonly #saveSoon = () => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), DELAY_MS);
  };
}

/** The lines in which somebody did something. */
export function linesOf(transcript: string): string[] {
  return transcript.split("\n").filter((line) => !/^(@wait|@session|$)/.test(line));
}
