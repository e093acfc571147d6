// The words of the element itself and of its toolbar.

export const strings = {
  crashed: "The engine has stopped because of a bug in listscope, not in your commands.",
  saveLog: "Save the transcript",
  restart: "Restart",
  partFailed: "A part of this playground could not be loaded. Reload the page to try again.",
  lessonFailed: "The lesson could not be downloaded. Check the connection, and reload the page.",

  reset: "Reset",
  resetEffect: "Start again with an empty server and Redis’s defaults",
  play: "Run",
  playEffect: "Play this example",
  replay: "Replay",
  replayEffect: "Start again, and play this example",
  more: "More",
  moreEffect: "Show the timeline, simulated clients and the log’s options",
};
