// The picture's measurements, in CSS pixels at a scale of 1.

export const ENTRY = { height: 36, minWidth: 36, padding: 9, gap: 4, lineHeight: 58, maxCells: 16 };
export const NODE = { padding: 9, header: 27, footer: 13, gap: 40, rowGap: 46, lens: 16 };
export const WAITER = { width: 196, compactWidth: 72, height: 72, gap: 36, compactGap: 16 };

/** What a stream keeps free for its blocked readers. Under its groups they would be out of sight. */
export const READERS_ROOM = 3 * (WAITER.compactWidth + WAITER.compactGap);

/** Above the first row, for HEAD and TAIL, or `slim` without them; below the last, for notes. */
export const MARGIN = { top: 22, slim: 6, bottom: 26 };

export const STRIP = { height: 22, leastWindow: 7 };
/** Between the picture and the zoom levels above and below it. */
export const ZOOM_GAP = 12;

export const SLOT_WIDTH = 56;

/** Below this width the picture takes more rows, and shorter labels. */
export const NARROW = 560;

export const nodeHeight = (lines: number) => NODE.header + lines * ENTRY.lineHeight + NODE.footer;

export const ONE_ROW = MARGIN.top + nodeHeight(1);

/** From a row's top to the middle of its first line of entries, where arrows run and waiters stand. */
export const AXIS = NODE.header + ENTRY.height / 2;
