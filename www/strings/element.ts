// The words of the element itself and of its toolbar.

export const strings = {
  loadFailed: "The live Redis could not be loaded. Reload the page to try again.",
  crashed:
    "The engine has stopped because of a bug in listscope, not in your commands. Reload the page to start again.",
  diagram: "Diagram of the keys",

  reset: "Reset",
  resetEffect: "Start again with an empty server and Redis’s defaults",
};
