import { difficultyOf, type GameId } from "@dawnboard/engine";
import type {
  BoardPreview,
  BoardSource,
  Credits,
  DateOrder,
  ScheduleColumn,
  ScheduleOptions,
  ScheduleProblem,
  ScheduleReading,
} from "@dawnboard/protocol";
import { type PayloadSource, readPasted, readPayload, requireSudoku } from "../../imports/index.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { inSlices } from "../../platform/slices.ts";
import { requireSound, type SoundBoard } from "../seeding/boards.ts";
import { readDifficulty, readGame, readLevel, readText } from "./cells.ts";
import { readDate } from "./dates.ts";
import type { FileContent } from "./file.ts";
import { note, type Place, ScheduleError } from "./problems.ts";
import type { Line } from "./table.ts";

/** A row whose cells all make sense. Its board has yet to be made. */
export interface Entry {
  row: number;
  date: string;
  game: GameId;
  /** For a link, the payload that it led to. */
  source: BoardSource;
  link?: string;
  credits: Credits;
}

export interface Schedule {
  entries: Entry[];
  problems: ScheduleProblem[];
  ignoredColumns: string[];
  reading: ScheduleReading;
}

function placeIn({ row, cells }: Line, column: ScheduleColumn): Place {
  return { row, column, text: cells[column] };
}

/** A refusal of a link's puzzle, as a problem of its row. Any other error is left as it is. */
function linkError(error: unknown, row: number, text: string): unknown {
  if (!(error instanceof ApiError)) return error;
  const { code, puzzle } = error.detail;
  if (code === "rerolled-board") return new ScheduleError(code, { row, column: null, text: "" }, error.message);
  const isOfBoard = code === "unreadable-import" || code === "unsupported-rule" || code === "unsound-board";
  return isOfBoard ? new ScheduleError(code, { row, column: "link", text }, error.message, puzzle) : error;
}

/** Once SudokuPad has failed to answer, the file's other short links are not waited for. */
function givingUp(payloadOf: PayloadSource): PayloadSource {
  let outage: ApiError | undefined;
  return async (link) => {
    if (outage && "ids" in readPasted(link)) throw outage;
    return payloadOf(link).catch((error: unknown) => {
      if (error instanceof ApiError && error.detail.puzzle?.reason === "unreachable") outage = error;
      throw error;
    });
  };
}

/** Null for a short link that is left for a server to look up. */
async function readLink(
  { row, cells: { link } }: Line,
  named: GameId | undefined,
  payloadOf: PayloadSource | undefined,
): Promise<Pick<Entry, "game" | "source"> | null> {
  try {
    requireSudoku(named);
    const pasted = readPasted(link);
    const payload = "payload" in pasted ? pasted.payload : await payloadOf?.(link);
    return payload ? { game: readPayload(payload, named).game, source: { import: payload } } : null;
  } catch (error) {
    throw linkError(error, row, link);
  }
}

function sourceOf(line: Line, { level, difficulty, seed }: BoardSource): BoardSource {
  const [first, second] = (["level", "link", "seed"] as const).filter((column) => line.cells[column]);
  if (second)
    throw new ScheduleError("two-sources", placeIn(line, second), `The row also has a ${first}. Keep one of them.`);
  if (line.isSeedADate) {
    const cause = "The spreadsheet has turned this seed into a date. Format the column as text, and type it again.";
    throw new ScheduleError("seed-as-date", placeIn(line, "seed"), cause);
  }
  if (first === "link") return { import: line.cells.link };
  if (level && difficulty && difficultyOf(level) !== difficulty) {
    throw new ScheduleError(
      "wrong-difficulty",
      placeIn(line, "difficulty"),
      `Level ${level} is ${difficultyOf(level)}.`,
    );
  }
  if (level) return { level };
  if (difficulty) return { difficulty, seed };
  if (seed) throw new ScheduleError("no-source", placeIn(line, "seed"), "A seed needs a difficulty beside it.");
  throw new ScheduleError("no-source", placeIn(line, "difficulty"), "The row needs a difficulty, a level or a link.");
}

interface Context {
  order: DateOrder | undefined;
  /** The row of each game and date so far. */
  seen: Map<string, number>;
  payloadOf: PayloadSource | undefined;
}

async function readEntry(line: Line, { order, seen, payloadOf }: Context, into: Schedule): Promise<void> {
  const { problems } = into;
  const { row, stray } = line;
  const problemsBefore = problems.length;
  const read = <Value>(column: ScheduleColumn, reader: (place: Place) => Value): Value | undefined => {
    try {
      return reader(placeIn(line, column));
    } catch (error) {
      return note(problems, error);
    }
  };
  if (stray) {
    const cause = "This is beyond the last column. A cell that holds the separator needs quotation marks.";
    throw new ScheduleError("stray-cell", { row, column: null, text: stray }, cause);
  }
  const date = order && read("date", (place) => readDate(place, order));
  const isGameOfLink = line.cells.link && !line.cells.game;
  const named = isGameOfLink ? undefined : read("game", readGame);
  const credits = { title: read("title", readText), setter: read("setter", readText) };
  const problemsBeforeSource = problems.length;
  const cells = {
    difficulty: read("difficulty", readDifficulty),
    level: read("level", readLevel),
    seed: read("seed", readText),
  };
  const isReadable = (named || isGameOfLink) && problems.length === problemsBeforeSource;
  const written = isReadable ? read("link", () => sourceOf(line, cells)) : undefined;
  const link = written?.import;
  const linked = link ? await readLink(line, named, payloadOf).catch((error) => note(problems, error)) : undefined;
  const game = linked?.game ?? named;
  const source = link ? linked?.source : written;
  if (!date || !game) return;
  const earlier = seen.get(game + date);
  if (earlier)
    throw new ScheduleError("repeated-day", placeIn(line, "date"), `Row ${earlier} is also ${game} on ${date}.`);
  seen.set(game + date, row);
  if (source && problems.length === problemsBefore) into.entries.push({ row, date, game, source, link, credits });
}

/** Everything that can be checked without making a board. Without `payloadOf`, rows with short links are left out. */
export async function readEntries(
  { lines, order, ...file }: FileContent,
  payloadOf?: PayloadSource,
  signal?: AbortSignal,
): Promise<Schedule> {
  const schedule: Schedule = { ...file, entries: [] };
  const context: Context = { order, seen: new Map(), payloadOf: payloadOf && givingUp(payloadOf) };
  for await (const line of inSlices(lines)) {
    signal?.throwIfAborted();
    await readEntry(line, context, schedule).catch((error) => note(schedule.problems, error));
  }
  return schedule;
}

/** The same from a file, all on this thread. */
export async function readSchedule(
  bytes: Buffer,
  options: ScheduleOptions = {},
  payloadOf?: PayloadSource,
): Promise<Schedule> {
  // Not at the top, or every server would hold the readers of workbooks and encodings in memory.
  const { readFile } = await import("./file.ts");
  return readEntries(await readFile(bytes, options), payloadOf);
}

/** Each entry's board. One that is unsound is left out, and added to `problems`. */
export async function makeRowBoards(
  entries: Entry[],
  problems: ScheduleProblem[],
  make: (entry: Entry) => Promise<BoardPreview>,
): Promise<Map<Entry, SoundBoard>> {
  const boards = new Map<Entry, SoundBoard>();
  for await (const entry of inSlices(entries)) {
    try {
      boards.set(entry, requireSound(await make(entry)));
    } catch (error) {
      note(problems, linkError(error, entry.row, entry.link ?? ""));
    }
  }
  return boards;
}
