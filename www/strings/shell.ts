// The words of an element that has not started.

export const strings = {
  play: "▶\uFE0E Run live",
  loadFailed: "The live Redis could not be loaded. Reload the page to try again.",
};
