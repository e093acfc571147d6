// The words of the hosted page. Its title and description stand in index.html, for readers that run no script.

export const strings = {
  name: "listscope",
  tagline: "A Redis you can see through",
  footer: "Runs in your browser. Not affiliated with Redis Ltd.",
  licences: "Licences",

  lessons: {
    menu: "Lessons",
    choose: "Choose a lesson",
    option: (number: number, title: string) => `${number}. ${title}`,
    short: (number: number) => `Lesson ${number}`,
    pageTitle: (title: string) => `${title} · listscope`,
    newcomer: "New to Redis lists?",
    start: "Start lesson 1",
  },

  invitation: {
    title: "Or try one of these, or paste a tutorial’s commands",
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
