// The words of an element that has not started.

export const strings = {
  play: "Run live",
  loading: "Loading…",
  loadFailed: "The live Redis could not be loaded. Check the connection, and try again or reload the page.",
  retry: "Try again",
};
