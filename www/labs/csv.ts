import { saveFile } from "../ui/save-file.ts";

type Cell = string | number | undefined;

export function saveCsv(fileName: string, rows: Cell[][]): void {
  // Without the byte order mark, Excel does not read UTF-8.
  saveFile(fileName, `\ufeff${rows.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("")}`, "text/csv");
}

/** A spreadsheet would run text that starts as a formula does. An apostrophe keeps it text. */
function writeCell(cell: Cell): string {
  if (typeof cell !== "string") return cell === undefined ? "" : String(Math.round(cell * 1000) / 1000);
  return `"${/^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}
