// Which panels an element shows, and where.

import type { OptionalPanel } from "./optional-panels.ts";

const PANELS = ["toolbar", "diagram", "console", "explanation", "clients", "timeline", "findings"] as const;
type Shown = (typeof PANELS)[number];

/** A narrower element is taken to stand in a column of text. */
const COMPACT_BELOW = 1000;

export interface Layout {
  shows: Set<Shown>;
  isCompact: boolean;
  /** Whether the optional panels are folded away together. Undefined where the reader has no such choice. */
  isFolded: boolean | undefined;
  /** The panels that have a button each. */
  toggles: OptionalPanel[];
}

interface Circumstances {
  /** The `panels` attribute. */
  chosen: string | null;
  width: number;
  /** The `fit` attribute. */
  fits: boolean;
  wantsMore: boolean;
  optional: OptionalPanel[];
  isServed: boolean;
  isRewound: boolean;
}

export function layOut({ chosen, width, fits, wantsMore, optional, isServed, isRewound }: Circumstances): Layout {
  const words = chosen?.split(/[\s,]+/) ?? [];
  const isWhole = words.includes("all");
  const isCompact = !isWhole && (fits || width < COMPACT_BELOW);
  const listed = isWhole ? [] : PANELS.filter((name) => words.includes(name));
  if (listed.length > 0) return { shows: new Set(listed), isCompact, isFolded: undefined, toggles: [] };

  const shows = new Set(PANELS);
  for (const { name, isOpen } of optional) if (!isOpen && !(isCompact && wantsMore)) shows.delete(name);
  // Programs send commands faster than anyone could read about them.
  if (isServed && !isRewound) shows.delete("explanation");
  // A simulated worker that was added with one click could take a program's jobs.
  const offered = optional.filter(({ name, isOpen, badge }) => !isServed || name !== "clients" || isOpen || badge > 0);
  return { shows, isCompact, isFolded: isCompact ? !wantsMore : undefined, toggles: isCompact ? [] : offered };
}
