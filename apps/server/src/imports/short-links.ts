import { MAX_IMPORT_LENGTH } from "@dawnboard/protocol";
import { Queue } from "../platform/http/queue.ts";
import { requestOutside } from "../platform/outgoing.ts";
import { isPayload, readPasted } from "./links.ts";
import { unreadable } from "./refusals.ts";

const LONG_LINK =
  "Paste a long link instead, which holds the whole puzzle: export one from f-puzzles or Sudoku Maker, or ask the setter for it.";
/** Long enough that what is saved is what was previewed, and that a class which opens one link asks once. */
const KEPT = { ms: 10 * 60_000, characters: 4 * 1024 * 1024 };
const LOOKUPS = { atOnce: 8, waiting: 64 };

/** Gives the payload of what was pasted, looking a short link up if need be. */
export type PayloadSource = (pasted: string) => Promise<string>;

/** Asks SudokuPad for the puzzles behind short links. Only a link's id is used, never its host. */
export class ShortLinks {
  private readonly kept = new Map<string, { payload: string; until: number }>();
  private characters = 0;
  private readonly lookups = new Queue(LOOKUPS, "too many short links are waiting to be looked up");

  /** `origin` is null where lookups are off. */
  constructor(
    private readonly origin: string | null,
    private readonly now: () => number,
  ) {}

  /** `spend` comes before each lookup that leaves the server, and may refuse it. */
  source(spend: () => Promise<void> = async () => {}): PayloadSource {
    return async (text) => {
      const pasted = readPasted(text);
      if ("payload" in pasted) return pasted.payload;
      if (!this.origin) throw unreadable("lookups-off", `This site does not look up short links. ${LONG_LINK}`);
      const key = pasted.ids.join();
      const kept = this.kept.get(key);
      if (kept && kept.until > this.now()) return kept.payload;
      for (const id of pasted.ids) {
        const payload = await this.lookups.run(() => spend().then(() => this.lookUp(id)));
        if (payload !== null) return this.keep(key, payload);
      }
      throw unreadable("unknown-id", `SudokuPad has no puzzle at this short link. Check it. ${LONG_LINK}`);
    };
  }

  /** Null if there is no such puzzle. */
  private async lookUp(id: string): Promise<string | null> {
    const url = `${this.origin}/api/puzzle/${id}`;
    const reply = await requestOutside({ url, method: "GET", allowsPrivate: true, maxBytes: MAX_IMPORT_LENGTH });
    if ("status" in reply && reply.status === 404) return null;
    if ("status" in reply && reply.status === 200) {
      const payload = reply.body.toString().trim();
      if (reply.isWhole && isPayload(payload)) return payload;
      if (reply.body.length === MAX_IMPORT_LENGTH)
        throw unreadable("too-large", `The puzzle is larger than the limit of ${MAX_IMPORT_LENGTH / 1024} KiB.`);
    }
    throw unreadable("unreachable", `SudokuPad could not be reached, or did not answer with a puzzle. ${LONG_LINK}`);
  }

  private keep(key: string, payload: string): string {
    this.forget(key);
    this.kept.set(key, { payload, until: this.now() + KEPT.ms });
    this.characters += key.length + payload.length;
    for (const oldest of this.kept.keys()) {
      if (this.characters <= KEPT.characters) break;
      this.forget(oldest);
    }
    return payload;
  }

  private forget(key: string): void {
    const kept = this.kept.get(key);
    if (kept) this.characters -= key.length + kept.payload.length;
    this.kept.delete(key);
  }
}
