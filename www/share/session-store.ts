// The sessions that this browser keeps. Nothing here evicts one.
//
// IndexedDB has the room, but a page that closes cannot wait for it. So a session goes to localStorage at once, and is
// moved from there, by the next visit if need be. Release 0.1.0 kept its sessions there, so they move the same way.

import { browserStorage } from "../ui/web-storage.ts";
import { database, type SavedSession, type Summary, summarise } from "./database.ts";
import { fitsWebStorage, inputsOf } from "./saved-text.ts";

const ID_PREFIX = "listscope.session.";

/** What neither storage has taken. It lasts only as long as the page. */
const unsaved = new Map<string, SavedSession>();

let lastMove = Promise.resolve();

function readPending(id: string): SavedSession | undefined {
  const {
    version,
    savedAt = 0,
    isOwn = true,
    transcript,
  } = browserStorage.get<SavedSession & { version: 1 }>(id) ?? {};
  const stored = version === 1 && typeof transcript === "string" ? { id, savedAt, isOwn, transcript } : undefined;
  return unsaved.get(id) ?? stored;
}

/** The sessions that have yet to reach the database. */
function pending(): SavedSession[] {
  const ids = new Set([...browserStorage.keys().filter((key) => key.startsWith(ID_PREFIX)), ...unsaved.keys()]);
  return [...ids].flatMap((id) => readPending(id) ?? []);
}

function dropPending(id: string): void {
  browserStorage.remove(id);
  unsaved.delete(id);
}

/** One that the database refuses stays pending. */
async function moveToDatabase(session: SavedSession, previousId?: string): Promise<void> {
  try {
    if (inputsOf(session.transcript).length > 0) await database.write(session, previousId);
    dropPending(session.id);
    if (previousId) dropPending(previousId);
  } catch (error) {
    console.warn(error);
    // Then all that failed was to note the time that has passed since.
    if (await database.has(session.id).catch(() => false)) unsaved.delete(session.id);
  }
}

export const sessionStore = {
  newId: () => ID_PREFIX + crypto.getRandomValues(new BigUint64Array(1)).toString(),

  /** Whether closing the page now would lose something. */
  get hasUnsaved(): boolean {
    return unsaved.size > 0;
  },

  isUnsaved: (id: string) => unsaved.has(id),

  /** Resolves to whether it is kept. `previousId` is an earlier state of the same session, which it replaces. */
  async save(session: SavedSession, previousId?: string): Promise<boolean> {
    const { id, ...fields } = session;
    if (previousId) unsaved.delete(previousId);
    if (fitsWebStorage(session.transcript) && browserStorage.set(id, { version: 1, ...fields })) {
      unsaved.delete(id);
      if (previousId) dropPending(previousId);
    } else unsaved.set(id, session);
    lastMove = moveToDatabase(session, previousId);
    await lastMove;
    return !unsaved.has(id);
  },

  /** Tries again what the database has not taken, since there may be room by now. */
  async movePending(): Promise<void> {
    await lastMove;
    for (const session of pending()) await moveToDatabase(session);
  },

  /** Newest first. */
  async list(): Promise<Summary[]> {
    await this.movePending();
    const waiting = pending().map(summarise);
    const all = new Map([...(await database.list().catch(() => [])), ...waiting].map((each) => [each.id, each]));
    return [...all.values()].sort((one, other) => other.savedAt - one.savedAt);
  },

  async read(id: string): Promise<SavedSession | undefined> {
    return readPending(id) ?? database.read(id).catch(() => undefined);
  },

  /** The session that was last worked on. */
  async latest(): Promise<SavedSession | undefined> {
    const summary = (await this.list()).find(({ isOwn }) => isOwn);
    return summary && this.read(summary.id);
  },

  async delete(id: string): Promise<void> {
    dropPending(id);
    await database.delete(id).catch(console.warn);
  },
};
