// Every word of the stepper. The lessons' own words are in their files.

export const strings = {
  region: "Lesson",
  untitled: "Step by step",
  numbered: (number: number, title: string) => `${number}. ${title}`,
  step: (number: number, count: number) => `Step ${number} of ${count}`,
  beforeFirstStep: "Press Next to run the first command. You can type your own at any point.",

  back: "Back",
  next: "Next",
  restart: "Restart",
  nextLesson: "Next lesson",
  finish: "Finish",
  close: "×",
  closeLabel: "Leave the lesson",
  rebuilt: "The server had changed, so the lesson set it up again. Undo in the console brings yours back.",

  challenge: "Challenge",
  goals: "Goals",
  met: "Done:",
  unmet: "To do:",
  found: (command: string | undefined, reply = "no reply") => `Now: ${command ? `${command} → ` : ""}${reply}`,
  hint: "Hint",
  solve: "Show solution",
  solved: "Solved!",
  goalsMet: (met: number, count: number) => `${met} of ${count} done`,

  noSuchLesson: (name: string) => `There is no lesson called “${name}”.`,
};
