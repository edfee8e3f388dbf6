import type { DateOrder, ScheduleColumn, ScheduleOptions, ScheduleProblem, ScheduleReading } from "@dawnboard/protocol";
import { decode, likelyEncoding, readCsv } from "./csv.ts";
import { settleOrder } from "./dates.ts";
import { note, type Place, ScheduleError, shorten, WHOLE_FILE } from "./problems.ts";
import { headerIn, type Line, noHeader, readTable, type Table } from "./table.ts";
import { isWorkbook, readWorkbook, type Sheet } from "./workbook.ts";

/** The seed comes first, since a wrong letter there gives another board. */
const FREE_TEXTS: ScheduleColumn[] = ["seed", "title", "setter"];

function firstText(lines: Line[], pattern: RegExp): Place | undefined {
  return FREE_TEXTS.flatMap((column) => lines.map(({ row, cells }) => ({ row, column, text: cells[column] }))).find(
    ({ text }) => pattern.test(text),
  );
}

function readText(bytes: Buffer, encoding: string, reading: ScheduleReading): Table {
  reading.encoding = encoding;
  const table = readTable(readCsv(decode(bytes, encoding)));
  const accented = firstText(table.lines, /\P{ASCII}/u);
  reading.sample = accented ? shorten(accented.text) : null;
  const garbled = bytes.includes("\ufffd") ? undefined : firstText(table.lines, /\ufffd/);
  if (!garbled) return table;
  throw new ScheduleError("bad-encoding", garbled, `This is not ${encoding} text. Choose the file's own encoding.`);
}

/** Sheets of notes are passed over. Of several schedules, one may be an old copy, so none is taken unasked. */
function readSheet(all: Sheet[], chosen: string | undefined, reading: ScheduleReading): Table {
  const sheets = all.filter(({ rows }) => headerIn(rows));
  reading.sheets = sheets.map(({ name }) => name);
  if (sheets.length === 0) throw noHeader();
  const [sheet, another] = sheets.filter(({ name }) => name === (chosen ?? name));
  if (!sheet || another) {
    const cause = sheet ? "Several sheets hold a schedule" : `No sheet ${JSON.stringify(chosen)} holds a schedule`;
    const names = reading.sheets.map((name) => JSON.stringify(shorten(name))).join(", ");
    throw new ScheduleError("which-sheet", WHOLE_FILE, `${cause}. Choose one of ${names}.`);
  }
  reading.sheet = sheet.name;
  return readTable(sheet.rows);
}

export interface FileContent extends Table {
  /** Absent if the dates do not settle it. */
  order?: DateOrder;
  problems: ScheduleProblem[];
  /** How it was read, even if it was then refused. */
  reading: ScheduleReading;
}

/** The table in a workbook or a CSV file. */
export async function readFile(bytes: Buffer, options: ScheduleOptions): Promise<FileContent> {
  const reading: ScheduleReading = { encoding: null, sample: null, sheet: null, sheets: [] };
  const content: FileContent = { lines: [], ignoredColumns: [], problems: [], reading };
  try {
    const table = isWorkbook(bytes)
      ? readSheet(await readWorkbook(bytes), options.sheet, reading)
      : readText(bytes, options.encoding ?? likelyEncoding(bytes), reading);
    Object.assign(content, table);
    content.order =
      options.dateOrder ??
      settleOrder(table.lines.map(({ row, cells }) => ({ row, column: "date", text: cells.date })));
  } catch (error) {
    note(content.problems, error);
  }
  return content;
}
