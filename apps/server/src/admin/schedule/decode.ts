import { isUtf8 } from "node:buffer";
import { Fault, WHOLE_FILE } from "./problems.ts";

/** The first bytes of .xlsx, .ods and .numbers files, and of .xls files. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString("hex", 0, 2);
  if (/^(fffe|..00)$/.test(start)) return "utf-16le";
  if (/^(feff|00..)$/.test(start)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** A file's text, with no byte-order mark, and with one kind of line break and of accent. */
export function decode(bytes: Buffer): string {
  if (WORKBOOK.test(bytes.toString("hex", 0, 4))) {
    throw new Fault("not-csv", WHOLE_FILE, "This is a workbook. Save it as CSV from the spreadsheet program.");
  }
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which loses œ, € and curly quotes.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length))).normalize("NFC");
}
