// The words of the hosted page. Its title and description stand in index.html, for readers that run no script.

export const strings = {
  name: "listscope",
  tagline: "A Redis you can see through",
  footer: "Runs in your browser. Not affiliated with Redis Ltd.",

  invitation: {
    title: "Try one, or paste a tutorial’s commands",
    dismiss: "×",
    dismissLabel: "Hide the examples",
    examples: [
      { transcript: "RPUSH pets cat dog owl fox bee eel", effect: "make a list" },
      { transcript: "LINSERT pets AFTER dog 42", effect: "squeeze one in" },
      { transcript: "reader> BLPOP mail 30", effect: "wait for mail" },
      { transcript: "RPUSH mail hello", effect: "wake the reader" },
    ],
  },
};
