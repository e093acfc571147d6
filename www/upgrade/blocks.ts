// Finds a page's code blocks, the boxes that generators put around them, and their authors' marks.

/** Docusaurus, VitePress, MkDocs, Sphinx and Hugo, Jekyll, Hexo, Starlight. Each holds a block with its title and buttons. */
const BOXES = `.theme-code-block, div[class*="language-"], .highlight, .notranslate[class^="highlight-"],
  .literal-block-wrapper, .codehilite, .highlighter-rouge, .expressive-code`;

/** VitePress's tabs show and hide their children by position, so they can take no others. */
const LEFT_ALONE = `list-scope, [data-listscope="off"], [contenteditable="true"], .vp-code-group, .linenos, .gutter,
  .highlight td:first-child:not(:last-child)`;

/** A selector may name the `<pre>`, something in it, or something around it. */
export function findBlocks(root: ParentNode, selector: string): Set<HTMLElement> {
  const blocks = [...root.querySelectorAll<HTMLElement>(selector)].flatMap((match) => {
    const inner = [...match.querySelectorAll("pre")];
    return inner.length > 0 ? inner : [match.closest("pre") ?? match];
  });
  return new Set(blocks.filter((block) => !block.closest(LEFT_ALONE)));
}

/** The outermost box that holds this block and no other. */
export function boxOf(block: HTMLElement): HTMLElement {
  const box = block.parentElement?.closest<HTMLElement>(BOXES);
  return box && findBlocks(box, "pre").size === 1 ? boxOf(box) : block;
}

/** The words of a `<!-- listscope: … -->` before the block, or else of a `data-listscope` on it or around it. */
export function markOf(block: HTMLElement): string | undefined {
  const marked = block.querySelector("[data-listscope]") ?? block.closest("[data-listscope]");
  return (markBefore(boxOf(block)) ?? marked?.getAttribute("data-listscope"))?.trim();
}

/** If the element is the first in a wrapper, the comment may stand before that. */
function markBefore(element: Element): string | undefined {
  for (let node = element.previousSibling; node; node = node.previousSibling) {
    if (node instanceof Element && !node.matches("button")) return undefined;
    const mark = node instanceof Comment && /^\s*listscope:(.*)/s.exec(node.data)?.[1];
    if (mark) return mark;
  }
  return element.parentElement ? markBefore(element.parentElement) : undefined;
}
