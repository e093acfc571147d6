// The words of the hosted page. Its title and description stand in index.html, for readers that run no script.

export const strings = {
  name: "listscope",
  tagline: "A Redis you can see through",
  footer: "Not affiliated with or endorsed by Redis Ltd. It all runs in your browser.",

  invitation: {
    title: "Try one, or paste a tutorial’s commands",
    dismiss: "×",
    dismissLabel: "Hide the examples",
    examples: [
      { transcript: "RPUSH fruit fig kiwi lime plum pear", effect: "outgrow a node" },
      { transcript: "LINSERT fruit AFTER kiwi 42", effect: "split a node" },
      { transcript: "reader> BLPOP mail 30", effect: "wait for mail" },
      { transcript: "RPUSH mail hello", effect: "wake the reader" },
    ],
  },
};
