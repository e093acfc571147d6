// Saves the hosted page's session whenever somebody has added to it. What the page plays by itself is not saved.

import type { ListScope } from "../element/list-scope.ts";
import { say } from "../strings/say.ts";
import { dropLinkFromAddress } from "./address.ts";
import type { SavedSession } from "./database.ts";
import { notify, withdraw } from "./notice.ts";
import { inputsOf, workOf } from "./saved-text.ts";
import { sessionStore } from "./session-store.ts";
import { rememberForTab, type Shown } from "./tab-session.ts";

const DELAY_MS = 100;
/** A long transcript is slow to write, so it is saved less often. */
const CHARACTERS_PER_MS = 5000;

export class Autosave {
  readonly #scope: ListScope;
  /** The work that is saved already, or that the page put there. Anything else is new. */
  #known = "";
  /** Where `#known` is saved, if it is. */
  #saved: Omit<SavedSession, "transcript"> | undefined;
  /** The session that is being played in. Half of it must not be saved. At first, the one yet to be chosen. */
  #opening: { lineCount: number } | undefined = { lineCount: 0 };
  #lessonStepsPlaying = 0;
  #isTooLarge = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scope: ListScope) {
    this.#scope = scope;
    scope.addEventListener("listscope-change", () => {
      if (!this.#opening) dropLinkFromAddress();
      this.#timer ??= setTimeout(() => this.#save(), DELAY_MS + this.#known.length / CHARACTERS_PER_MS);
    });
    scope.addEventListener("listscope-replaced", ({ detail }) => {
      this.#store(detail.transcript);
      this.#startAnother();
    });
    // It is ready again when it has been restarted after a crash.
    scope.addEventListener("listscope-ready", () => this.#startAnother());
    scope.addEventListener("listscope-beforestep", () => this.#stepBegins());
    scope.addEventListener("listscope-afterstep", ({ detail }) => this.#stepEnded(detail.hasOwnWork));
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
    addEventListener("pagehide", () => this.#save());
    addEventListener("beforeunload", (event) => {
      // One paste hurries the one before it, so what was still to be played is there by `pagehide`.
      if (scope.engine) void scope.run("");
      this.flush();
      if (sessionStore.hasUnsaved || this.#isTooLarge) event.preventDefault();
    });
  }

  /** The id under which the session on the screen is saved. */
  get savedId(): string | undefined {
    return this.#saved?.id;
  }

  /** Whether somebody has added to the session on the screen during this visit. */
  get hasNewWork(): boolean {
    this.flush();
    return (this.#saved?.savedAt ?? 0) > performance.timeOrigin;
  }

  /** Shows another session. With `asWork`, it counts as if it had just been typed. */
  async open(shown: Shown, { asWork = false } = {}): Promise<void> {
    this.#save();
    const { transcript, ...saved } = shown;
    const opening = { lineCount: inputsOf(transcript).length };
    this.#opening = opening;
    await this.#scope.run(transcript);
    if (this.#opening !== opening) return;
    this.#opening = undefined;
    const played = this.#read() ?? "";
    if (!asWork && inputsOf(played).length <= opening.lineCount) {
      this.#known = workOf(played);
      // A Reset may have cut it short.
      this.#saved = "id" in saved && this.#known === workOf(transcript) ? saved : undefined;
    }
    this.#save();
  }

  /** Saves a change now, rather than in a moment. */
  flush(): void {
    if (this.#timer !== undefined) this.#save();
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const transcript = this.#read();
    if (transcript !== undefined) this.#store(transcript);
  }

  #read(): string | undefined {
    const { engine } = this.#scope;
    if (!engine || engine.disposed) return undefined;
    try {
      const transcript = engine.transcript();
      this.#isTooLarge = transcript === undefined;
      if (this.#isTooLarge) notify(say("share-outgrown"));
      else withdraw(say("share-outgrown"));
      return transcript;
    } catch {
      // The engine has crashed, and the element offers its log instead.
      return undefined;
    }
  }

  #store(transcript: string): void {
    const lineCount = inputsOf(transcript).length;
    if (this.#lessonStepsPlaying > 0 || (this.#opening && lineCount <= this.#opening.lineCount)) return;
    const work = workOf(transcript);
    const isNew = lineCount > 0 && work !== this.#known;
    const previousId = isNew ? this.#saved?.id : undefined;
    if (isNew) {
      this.#known = work;
      this.#saved = { id: sessionStore.newId(), savedAt: Date.now(), isOwn: true };
      dropLinkFromAddress();
    }
    const session = lineCount > 0 && this.#saved ? { ...this.#saved, transcript } : undefined;
    rememberForTab(session ?? { transcript });
    if (!session) return;
    void sessionStore.save(session, previousId).then((isKept) => {
      if (!isKept) notify(say("share-notKept"));
      else if (!sessionStore.hasUnsaved) withdraw(say("share-notKept"));
    });
  }

  /** What follows is another session, or a branch of this one, and must not be saved in its place. */
  #startAnother(): void {
    this.#known = "";
    this.#saved = undefined;
  }

  #stepBegins(): void {
    this.#save();
    this.#opening = undefined;
    this.#lessonStepsPlaying++;
  }

  #stepEnded(hasOwnWork: boolean): void {
    if (--this.#lessonStepsPlaying > 0) return;
    if (!hasOwnWork) {
      this.#known = workOf(this.#read() ?? "");
      this.#saved = undefined;
    }
    this.#save();
  }
}
