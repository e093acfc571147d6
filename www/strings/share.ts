// The words of sharing, saving and opening sessions.

import { counted } from "./format.ts";

const lines = counted("line", "lines");

export const strings = {
  share: "Share",
  embed: "Embed",
  title: "Share this session",
  close: "Close",
  dismiss: "Dismiss",

  forms: {
    link: { label: "Link", note: "The session is in the link itself. Nothing is uploaded." },
    script: { label: "Snippet", note: "Makes it live in your own page." },
    iframe: { label: "Iframe", note: "For sites that allow no scripts." },
  },
  copy: "Copy",
  copyLabel: (form: string) => `Copy the ${form.toLowerCase()}`,
  copied: { link: "Link copied.", script: "Snippet copied.", iframe: "Iframe copied." },
  copyRefused: "The browser did not allow copying. Select the text below and copy it yourself.",
  iframeTitle: "A live Redis session",

  files: "Files",
  save: "Save transcript",
  open: "Open transcript",
  export: "Export for redis-cli",
  transcriptFile: "listscope-session.txt",
  commandsFile: "listscope-commands.txt",
  saved: "Saved. Open it here to get this session back.",
  exported: "Run it on a test server with: redis-cli < listscope-commands.txt",
  file: {
    empty: "This file is empty.",
    notText: "This file is not UTF-8 text. Save it as UTF-8, then open it again.",
    dump: "This file holds a DUMP’s reply, not a transcript. To load it, type RESTORE mykey 0 and paste it after that.",
    noCommands: "This file is not a transcript: its lines are not Redis commands.",
    tooLarge: "This file is too large for a browser to read as text.",
    unreadable: "The browser could not read this file.",
    refused: (reason: string) => `This file was not opened. ${reason}`,
  },

  earlier: {
    title: "Earlier sessions in this browser",
    note: "They stay until you delete them, or the browser clears this site’s data.",
    about: (date: Date, lineCount: number) =>
      `${date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })} · ${lines(lineCount)}`,
    unsaved: "Not kept: it goes when this page closes",
    delete: "Delete",
    confirm: (lastLines: string[]) => `Delete this session for good? It ends with:\n\n${lastLines.join("\n")}`,
    gone: "Another tab has changed or deleted that session. Open Share again for the new list.",
  },

  viewingLink: "This session came from a link. Your own work is kept.",
  backToOwn: "Back to my work",
  linkCut: "This link was cut short, so it cannot be opened. Ask for the whole link.",
  linkDamaged: "This link is damaged, so it cannot be opened. Ask for it again.",
  linkTooNew: "This link was made by a newer listscope. Reload the page, or open it where it was made.",
  linkTooLarge: "This link is too large: it unpacks to over 16 MB.",
  tooLargeForLink: "This session is too large for a link. Save it as a file instead.",
  tooLargeForSnippet: "This session is too large for a snippet. Save it as a file instead.",
  tooLargeToKeep: "This session has grown too large to save or share.",
  tooLargeToExport: "This session's commands would take over 64 MB.",
  outgrown: "This session has grown too large to save. What you add from here on is lost when this page closes.",
  notKept:
    "Your work is not being kept: this browser’s storage is full or forbidden. Under Share, save it as a file, or delete earlier sessions.",
};
