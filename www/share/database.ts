// Saved sessions in IndexedDB. Transcripts have a table of their own, so that a list need not read them.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { contains, inputsOf, startOf } from "./saved-text.ts";

export interface SavedSession {
  /** New whenever something has been typed, so no tab can overwrite another's work. */
  id: string;
  /** When it was last worked on, in Unix milliseconds. */
  savedAt: number;
  /** False only for a link or a lesson that release 0.1.0 stored. A visit never starts with one of those. */
  isOwn: boolean;
  transcript: string;
}

export interface Summary extends Omit<SavedSession, "transcript"> {
  start: string;
  lineCount: number;
  lastLines: string[];
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary; indexes: { start: string } };
  transcripts: { key: string; value: string };
}

const TABLES = ["summaries", "transcripts"] as const;

export function summarise({ id, savedAt, isOwn, transcript }: SavedSession): Summary {
  const inputs = inputsOf(transcript);
  return { id, savedAt, isOwn, start: startOf(transcript), lineCount: inputs.length, lastLines: inputs.slice(-2) };
}

/** A connection for each use, since the browser closes a lasting one when the site's data is cleared. */
async function withDatabase<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>("listscope", 1, {
    upgrade(created) {
      created.createObjectStore("summaries", { keyPath: "id" }).createIndex("start", "start");
      created.createObjectStore("transcripts");
    },
  });
  return use(database).finally(() => database.close());
}

export const database = {
  list: () => withDatabase((opened) => opened.getAll("summaries")),

  has: (id: string) => withDatabase(async (opened) => (await opened.count("summaries", id)) > 0),

  read: (id: string) =>
    withDatabase(async (opened): Promise<SavedSession | undefined> => {
      const [summary, transcript] = await Promise.all([opened.get("summaries", id), opened.get("transcripts", id)]);
      return summary && transcript ? { id, savedAt: summary.savedAt, isOwn: summary.isOwn, transcript } : undefined;
    }),

  /**
   * Of two sessions of which one contains the other, only the longer is kept. `previousId` is this one's last state,
   * which goes in any case: it may end in a `@fill` that has grown since.
   */
  write: (session: SavedSession, previousId?: string) =>
    withDatabase(async (opened) => {
      const summary = summarise(session);
      const transaction = opened.transaction(TABLES, "readwrite");
      const [summaries, transcripts] = [transaction.objectStore("summaries"), transaction.objectStore("transcripts")];
      const merge = async () => {
        const relatives = await summaries.index("start").getAll(summary.start);
        for (const { id, savedAt } of relatives.filter(({ isOwn }) => isOwn === session.isOwn)) {
          const other = id === session.id || id === previousId ? "" : ((await transcripts.get(id)) ?? "");
          if (contains(session.transcript, other)) {
            summary.savedAt = Math.max(summary.savedAt, savedAt);
            await Promise.all([summaries.delete(id), transcripts.delete(id)]);
          } else if (contains(other, session.transcript)) return;
        }
        await Promise.all([summaries.put(summary), transcripts.put(session.transcript, session.id)]);
      };
      // A write that throws does not end the transaction by itself, and the deletions must not stand alone.
      const abort = () => transaction.error ?? transaction.abort();
      await Promise.all([transaction.done, merge().catch(abort)]);
    }),

  delete: (id: string) =>
    withDatabase(async (opened) => {
      const transaction = opened.transaction(TABLES, "readwrite");
      await Promise.all([transaction.done, ...TABLES.map((table) => transaction.objectStore(table).delete(id))]);
    }),
};
