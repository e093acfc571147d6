// The words of sharing, saving and opening sessions.

export const strings = {
  share: "Share",
  embed: "Embed",
  title: "Share this session",
  close: "Close",
  dismiss: "Dismiss",

  forms: {
    link: { label: "Link", note: "The session is in the link itself. Nothing is uploaded." },
    script: { label: "Snippet", note: "Makes it live in your own page." },
    frame: { label: "Iframe", note: "For sites that allow no scripts." },
  },
  copy: "Copy",
  copyLabel: (form: string) => `Copy the ${form.toLowerCase()}`,
  copied: { link: "Link copied.", script: "Snippet copied.", frame: "Iframe copied." },
  copyRefused: "The browser did not allow copying. Select the text below and copy it yourself.",
  frameTitle: "A live Redis session",

  files: "Files",
  save: "Save transcript",
  open: "Open transcript",
  export: "Export for redis-cli",
  transcriptFile: "listscope-session.txt",
  commandsFile: "listscope-commands.txt",
  saved: "Saved. Open it here to get this session back.",
  exported: "Run it on a test server with: redis-cli < listscope-commands.txt",
  earlier: "Earlier sessions in this browser",
  savedAt: (date: Date) => date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),

  viewingLink: "This session came from a link. Your own work is kept.",
  backToOwn: "Back to my work",
  linkCut: "This link was cut short, so it cannot be opened. Ask for the whole link.",
  linkDamaged: "This link is damaged, so it cannot be opened. Ask for it again.",
  linkTooNew: "This link was made by a newer listscope. Reload the page, or open it where it was made.",
  linkTooLarge: "This link is too large: it unpacks to over 16 MB.",
  tooLargeForLink: "This session is too large for a link. Save it as a file instead.",
  tooLargeToKeep: "This session has grown too large to save: its first commands are no longer kept.",
  tooLargeToExport: "This session's commands would take over 64 MB.",
  fileTooLarge: "This file is over the limit of 64 MB.",
  notText: "This file is not UTF-8 text. Save it as UTF-8, then open it again.",
  notKept: "This browser cannot keep your session, so a reload would lose it. Share has a way to save it as a file.",
};
