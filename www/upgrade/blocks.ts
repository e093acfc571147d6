// Finds a page's code blocks, and the boxes that generators put around them.

/** Docusaurus, VitePress, MkDocs and Sphinx, Jekyll, Hexo, Starlight. Each holds a block with its title and buttons. */
const BOXES = `.theme-code-block, div[class*="language-"], .highlight, .codehilite, .highlighter-rouge, .expressive-code`;

/** VitePress's tabs show and hide their children by position, so they can take no others. */
const LEFT_ALONE = `list-scope, [data-listscope="off"], [contenteditable="true"], .vp-code-group, .linenos, .gutter`;

/**
 * Signs of a Redis session, cheap enough to look for on every page. They only decide whether the engine is worth
 * downloading; the engine decides what is a transcript.
 */
const SIGNS = [
  /^\s*(\((integer|nil|error|empty)\b|@(fill|client) )/m,
  /(^\s*(\S+:\d+\S*|redis|valkey)>|\b(redis|valkey)-cli) +\w/m,
  /^\s*[\w-]*> *[A-Z]{3,}\b/m,
  /^\s*(\S*> *)?(b?[lr](m?pop|push|move|range|len|index|insert|set|rem|trim|pos)|x(add|read|range|group))\w* +[^\s=(]/im,
];

export function mayBeTranscript(text: string): boolean {
  return SIGNS.some((sign) => sign.test(text));
}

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
