// Which panels an element shows.

const PANELS = ["toolbar", "diagram", "console", "explanation", "clients", "timeline"] as const;
type Shown = (typeof PANELS)[number];

/** A narrower element is taken to stand in a column of text. */
const COMPACT_BELOW = 1000;

export interface Layout {
  shows: Set<Shown>;
  isCompact: boolean;
  /** Whether the rarer panels are folded away. Undefined where the reader has no say. */
  isFolded: boolean | undefined;
}

interface Circumstances {
  /** The `panels` attribute. */
  chosen: string | null;
  width: number;
  /** The `fit` attribute. */
  fits: boolean;
  wantsMore: boolean;
  hasSims: boolean;
}

export function layOut({ chosen, width, fits, wantsMore, hasSims }: Circumstances): Layout {
  const words = chosen?.split(/[\s,]+/) ?? [];
  if (words.includes("all")) return { shows: new Set(PANELS), isCompact: false, isFolded: undefined };

  const isCompact = fits || width < COMPACT_BELOW;
  const listed = PANELS.filter((name) => words.includes(name));
  if (listed.length > 0) return { shows: new Set(listed), isCompact, isFolded: undefined };

  const shows = new Set(PANELS);
  const isFolded = isCompact ? !wantsMore : undefined;
  if (isFolded) shows.delete("timeline");
  if (isFolded && !hasSims) shows.delete("clients");
  return { shows, isCompact, isFolded };
}
