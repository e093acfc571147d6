// The words of the element itself and of its toolbar.

export const strings = {
  crashed: "The engine has stopped because of a bug in listscope, not in your commands.",
  saveLog: "Save the transcript",
  restart: "Restart",
  partFailed: "A part of this playground could not be loaded. Reload the page to try again.",
  lessonFailed: "The lesson could not be downloaded. Check the connection, and reload the page.",

  opening: {
    empty: "Starts on an empty server",
    after: (blocks: number) => `Continues from the ${blocks === 1 ? "block" : `${blocks} blocks`} above`,
    setup: "Starts from data that the author set up",
    shared: "Shares a server with the other blocks",
  },
  printed: (reply: string) =>
    reply.length > 60 || reply.includes("\n") ? "The page shows another reply." : `The page shows ${reply}.`,
  stillWaiting: "The page shows a reply, which comes only when another client ends this wait. You can be that client.",
  missingData: "This example counts on data that the page does not show. You can create it here, and try again.",
  panel: (opening: string) => `Live Redis. ${opening}`,

  reset: "Reset",
  resetEffect: "Start again with an empty server and Redis’s defaults",
  play: "Run",
  playEffect: "Play this example",
  replay: "Replay",
  replayEffect: "Start again, and play this example",
  step: "Step",
  stepEffect: "Play this example one command at a time",
  close: "Close",
  closeEffect: "Close this panel",
  more: "More",
  moreEffect: "Show the timeline, simulated clients and the log’s options",
};
