// Reads code out of a highlighter's markup.

/** Line numbers, buttons, captions and annotations. */
const NOT_CODE = `button, script, style, figcaption, [slot], [aria-hidden=true], .md-annotation, .linenos, .lineno, .ln, .lnt,
  .gutter, .line-number, .line-numbers-rows, .hljs-ln-numbers, .react-syntax-highlighter-line-number,
  span[style*="user-select:none"]`;
const NOT_CODE_BLOCK = ".linenos, .gutter";
const LINE = /^(DIV|P|PRE|TR|LI)$/;

export function codeText(block: Element): string {
  let text = "";
  const endLine = () => {
    if (text && !text.endsWith("\n")) text += "\n";
  };
  const read = (parent: Element) => {
    for (const node of parent.childNodes) {
      if (node instanceof Text) text += node.data;
      if (!(node instanceof Element) || node.matches(NOT_CODE)) continue;
      if (node.tagName === "BR") text += "\n";
      const isLine = LINE.test(node.tagName);
      if (isLine) endLine();
      // Some generators wrap the code in a caption and a language's name.
      const inner = [...node.querySelectorAll("pre")].filter((pre) => !pre.closest(NOT_CODE_BLOCK));
      for (const part of inner.length > 0 ? inner : [node]) {
        read(part);
        if (part !== node) endLine();
      }
      if (isLine) endLine();
    }
  };
  read(block);
  return text;
}
