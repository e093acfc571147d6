// What the page says of the labs before they have loaded.

export const strings = {
  menu: "Labs",
  choose: "Choose a lab",
  titles: { queues: "Queue designs", "list-or-stream": "List or Stream", size: "Size my list" },
  loadFailed: "The lab could not be downloaded. Check the connection, and reload the page.",
};

export type LabName = keyof typeof strings.titles;
