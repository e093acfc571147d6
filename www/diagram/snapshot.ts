// Redraws laid-out HTML and SVG as plain SVG: boxes become rectangles, words become text, and styles become attributes.
// It copies what the browser shows, so a new kind of card needs nothing here.

import { saveFile } from "../ui/save-file.ts";

const MARGIN = 16;
/** Controls mean nothing in a picture. */
const LEFT_OUT = ".action, .field, .bar, .diagram-footer, title";
const GEOMETRY = "d x y width height rx r cx cy transform pathLength".split(" ");
const STROKE = "vector-effect stroke-width stroke-dasharray stroke-linecap stroke-linejoin".split(" ");
const FONT = "font-family font-size font-weight".split(" ");
/** A program's name, unlike a key or a value, reaches the picture with its control characters. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

type Attributes = Record<string, string | number>;

function create(tag: string, attributes: Attributes, text?: string): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "number" ? `${Math.round(value * 100) / 100}` : value);
  }
  if (text !== undefined) element.textContent = text.replace(NOT_XML, "\ufffd");
  return element;
}

const pick = (style: CSSStyleDeclaration, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));

/** Mixed colours compute to `color(srgb …)`, which few programs but browsers read. */
function paint(property: "fill" | "stroke", colour: string): Attributes {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  if (blue === undefined || alpha === 0) return { [property]: "none" };
  const channels = [red, green, blue].map((channel = 0) => Math.round(channel * (colour.startsWith("rgb") ? 1 : 255)));
  return { [property]: `rgb(${channels})`, ...(alpha < 1 ? { [`${property}-opacity`]: alpha } : {}) };
}

function copyShape(source: Element): SVGElement[] {
  const style = getComputedStyle(source);
  if (style.display === "none" || source.matches(LEFT_OUT)) return [];
  const attributes: Attributes = style.opacity === "1" ? {} : { opacity: style.opacity };
  for (const { name, value } of source.attributes) if (GEOMETRY.includes(name)) attributes[name] = value;
  if (source.localName === "g") {
    const group = create("g", attributes);
    group.append(...[...source.children].flatMap(copyShape));
    return [group];
  }
  Object.assign(attributes, paint("fill", style.fill));
  if (source.localName === "text") {
    const font = pick(style, [...FONT, "text-anchor", "dominant-baseline"]);
    return [create("text", { ...attributes, ...font }, source.textContent ?? "")];
  }
  return [create(source.localName, { ...attributes, ...paint("stroke", style.stroke), ...pick(style, STROKE) })];
}

function copyBox({ x, y, width, height }: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const size = (name: string) => Number.parseFloat(style.getPropertyValue(name));
  const stroke = (edge: string): Attributes => ({
    ...paint("stroke", style.getPropertyValue(`${edge}-color`)),
    "stroke-width": size(`${edge}-width`),
    ...(style.getPropertyValue(`${edge}-style`) === "dashed" ? { "stroke-dasharray": "4 3" } : {}),
  });
  const has = (edge: string) => style.getPropertyValue(`${edge}-style`) !== "none" && size(`${edge}-width`) > 0;
  const border = ["outline", "border-top"].find(has);
  const fill = paint("fill", style.backgroundColor);
  if (border || fill.fill !== "none") {
    const rx = Math.min(size("border-top-left-radius"), height / 2);
    return [create("rect", { x, y, width, height, rx, ...fill, ...(border ? stroke(border) : {}) })];
  }
  const lines = { "border-left": `M${x + 2} ${y}v${height}`, "border-bottom": `M${x} ${y + height}h${width}` };
  return Object.entries(lines).flatMap(([edge, d]) => (has(edge) ? [create("path", { d, ...stroke(edge) })] : []));
}

type Clip = Pick<DOMRect, "left" | "right">;

/** One `<text>` for each line that the words were broken into. Where `clip` cuts them, a character gives way to an ellipsis. */
function copyText(node: Text, style: CSSStyleDeclaration, clip: Clip): SVGElement[] {
  const lines: { x: number; y: number; end: number; text: string }[] = [];
  const range = document.createRange();
  let lacksStart = false;
  for (const { 0: character, index } of node.data.trim() ? node.data.matchAll(/./gu) : []) {
    range.setStart(node, index);
    range.setEnd(node, index + character.length);
    const { x, y, width, height, right } = range.getBoundingClientRect();
    if (width === 0 && !character.trim()) continue;
    if (x < clip.left - 1) {
      lacksStart = true;
      continue;
    }
    const line = lines.at(-1);
    if (right > clip.right + 1) {
      if (line) line.text = line.text.replace(/.$/u, "…");
      break;
    }
    if (line && Math.abs(line.y - y - height / 2) < height / 2)
      Object.assign(line, { end: right, text: line.text + character });
    else lines.push({ x, y: y + height / 2, end: right, text: lacksStart ? "…" : character });
  }
  const look = { ...paint("fill", style.color), ...pick(style, FONT), "dominant-baseline": "central" };
  // The reader may lack our fonts, so each line is held to the width that it has here.
  return lines.map(({ x, y, end, text }) => create("text", { x, y, textLength: end - x, ...look }, text));
}

function copy(source: Element, clip: Clip): SVGElement[] {
  const style = getComputedStyle(source);
  if (style.display === "none" || source.matches(LEFT_OUT)) return [];
  const box = source.getBoundingClientRect();
  if (source instanceof SVGSVGElement) {
    const { x, y, width, height } = box;
    // Its size in the style is that before any scaling.
    const viewBox = `0 0 ${Number.parseFloat(style.width)} ${Number.parseFloat(style.height)}`;
    const picture = create("svg", { x, y, width, height, viewBox, overflow: "visible" });
    picture.append(...[...source.children].flatMap(copyShape));
    return [picture];
  }
  const innerClip =
    style.overflowX === "visible"
      ? clip
      : { left: Math.max(clip.left, box.left), right: Math.min(clip.right, box.right) };
  const inner = [...source.childNodes].flatMap((child) => {
    if (child instanceof Text) return copyText(child, style, innerClip);
    return child instanceof Element ? copy(child, innerClip) : [];
  });
  return [...copyBox(box, style), ...inner];
}

function snapshot(diagram: HTMLElement): SVGElement {
  const box = diagram.getBoundingClientRect();
  // The footer goes with the last card, which may have left since the button was pressed.
  const last = diagram.querySelector(".diagram-footer")?.previousElementSibling ?? diagram;
  const foot = last.getBoundingClientRect().bottom;
  const [width, height] = [Math.round(box.width) + 2 * MARGIN, Math.round(foot - box.top) + 2 * MARGIN];
  const root = create("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  root.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  const content = create("g", { transform: `translate(${MARGIN - box.x} ${MARGIN - box.y})` });
  content.append(...copy(diagram, { left: -Infinity, right: Infinity }));
  root.append(content);
  return root;
}

/** The file needs nothing else. */
export function saveAsSvg(diagram: HTMLElement): void {
  // A card that has just caught up would be copied with its old height and colours.
  for (const animation of diagram.getAnimations({ subtree: true })) {
    if (animation instanceof CSSTransition) animation.finish();
  }
  saveFile("listscope.svg", new XMLSerializer().serializeToString(snapshot(diagram)), "image/svg+xml");
}
