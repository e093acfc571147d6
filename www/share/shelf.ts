// The sessions that this browser remembers. Each is a key of its own, so no tab can overwrite another's work.

export interface Saved {
  version: 1;
  savedAt: number;
  transcript: string;
  /** The address's fragment at the time. */
  hash: string;
  /** False for a link or a lesson, which a later visit should not open in place of one's own work. */
  isOwn: boolean;
}

const PREFIX = "listscope.session.";
const MAX_KEPT = 12;

/** Newest first. */
export function shelved(): [key: string, saved: Saved][] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const entries = keys.map((key): [string, Saved | undefined] => [key, read(key)]);
  return entries.filter((entry): entry is [string, Saved] => !!entry[1]).sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

export function read(key: string): Saved | undefined {
  try {
    const saved: Partial<Saved> | null = JSON.parse(localStorage.getItem(key) ?? "null");
    return saved?.version === 1 && typeof saved.transcript === "string" ? (saved as Saved) : undefined;
  } catch {
    return undefined;
  }
}

export function newKey(): string {
  return PREFIX + Math.random().toString(36).slice(2);
}

/** Throws if there is no room, and then leaves the others alone. */
export function shelve(key: string, saved: Saved): void {
  const others = shelved().filter(([other]) => other !== key);
  const isOutgrown = ({ transcript, isOwn }: Saved) =>
    (saved.isOwn || !isOwn) && saved.transcript.startsWith(transcript.replace(/@wait \S+\n$/, ""));
  const [outgrown, kept] = [
    others.filter(([, other]) => isOutgrown(other)),
    others.filter(([, other]) => !isOutgrown(other)),
  ];
  // Its own earlier state goes first, since there may not be room for both.
  for (const [other] of outgrown) localStorage.removeItem(other);
  try {
    localStorage.setItem(key, JSON.stringify(saved));
  } catch (error) {
    for (const [other, earlier] of outgrown) localStorage.setItem(other, JSON.stringify(earlier));
    throw error;
  }
  // Links and lessons can be opened again, so they go first.
  kept.sort(([, a], [, b]) => Number(b.isOwn) - Number(a.isOwn));
  for (const [other] of kept.slice(MAX_KEPT - 1)) localStorage.removeItem(other);
}
