import type { BoardPreview, ScheduleProblem } from "@dawnboard/protocol";
import { requireSound, type SoundBoard } from "../seeding/boards.ts";
import { type Entry, linkFault } from "./entries.ts";
import { note } from "./problems.ts";

/** Each entry's board. One that is unsound is left out, and added to `problems`. */
export async function makeRowBoards(
  entries: Entry[],
  problems: ScheduleProblem[],
  make: (entry: Entry) => Promise<BoardPreview>,
): Promise<Map<Entry, SoundBoard>> {
  const boards = new Map<Entry, SoundBoard>();
  for (const entry of entries) {
    try {
      boards.set(entry, requireSound(await make(entry)));
    } catch (error) {
      note(problems, linkFault(error, entry.row, entry.source.import ?? ""));
    }
  }
  return boards;
}
