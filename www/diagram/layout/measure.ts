// The widths of captions, as the browser sets them. They may be in any language, and in a host page's font.

/** It goes with shapes.css. */
const CAPTION_SIZE = 11;
/** A canvas knows neither the digits of equal width nor the heavier weights that some captions have. */
const ALLOWANCE = 1.04;
const MOST_REMEMBERED = 2000;

const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const widths = new Map<string, number>();
let family = "";

/** Each diagram on a page may have its own font. */
export function measureIn(fontFamily: string): void {
  if (fontFamily === family) return;
  family = fontFamily;
  pen.font = `${CAPTION_SIZE}px ${family}`;
  widths.clear();
}

document.fonts.addEventListener("loadingdone", () => widths.clear());

export function captionWidth(text: string): number {
  // A box keeps its width while a number in it counts.
  const sample = text.replace(/\d/g, "0");
  if (widths.size > MOST_REMEMBERED) widths.clear();
  const width = widths.get(sample) ?? Math.ceil(pen.measureText(sample).width * ALLOWANCE);
  widths.set(sample, width);
  return width;
}
