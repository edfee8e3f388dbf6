import { applyEvent, startPlay } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { API, type Beat, type Replay } from "@dawnboard/protocol";
import { clockTime } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { ApiError } from "../platform/http/api-error.ts";
import type { Guards } from "../platform/http/guards.ts";
import { API_PREFIX } from "../platform/http/openapi.ts";
import { Queue } from "../platform/http/queue.ts";
import { ANYONE, type Route, route } from "../platform/http/route.ts";
import type { PreviewLanguage, PreviewSource } from "../platform/http/web-app.ts";
import { Memo } from "../platform/memo.ts";
import { replayOf } from "../replays/index.ts";
import { drawPicture } from "./picture.ts";
import { findSolve, type Solve } from "./queries.ts";

const BEATS = 10;
/** At about 10 KB each. */
const MOST_KEPT = 100;
/** One at a time, since each is drawn on the event loop. */
const DRAWINGS = { atOnce: 1, waiting: 50 };

interface Moment {
  atMs: number;
  kind: "move" | "slip" | "hint";
}

/** When each move came, and what it cost. Progress is left out: in ONDA its steps would betray the stones. */
function momentsOf({ game, board, steps }: Replay): Moment[] {
  const rules = GAMES[game];
  let play = startPlay(rules, board);
  let slips = 0;
  return steps.map(({ atMs, event }) => {
    play = applyEvent(rules, board, play, event);
    const before = slips;
    slips = rules.mistakesSoFar?.(play.position) ?? rules.mistakes(board, play.position);
    return { atMs, kind: event.type === "hint" ? "hint" : slips > before ? "slip" : "move" };
  });
}

function beatsOf(moments: readonly Moment[]): Beat[] {
  const endMs = Math.max(1, moments.at(-1)?.atMs ?? 0);
  return Array.from({ length: BEATS }, (_, beat) => {
    const within = moments.filter(({ atMs }) => Math.min(BEATS - 1, Math.floor((BEATS * atMs) / endMs)) === beat);
    if (within.some(({ kind }) => kind === "slip")) return "slip";
    if (within.some(({ kind }) => kind === "hint")) return "hint";
    if (within.length === 0) return "still";
    return within.length * BEATS >= moments.length ? "quick" : "slow";
  });
}

const SHARED_PATH = /^\/challenges\/([\w-]+)\/by\/([\w-]+)$/;

const WORDS: Record<PreviewLanguage, (name: string, score: number, time: string) => [string, string]> = {
  en: (name, score, time) => [
    `${name} scored ${score} in ${time}`,
    "The same board for everyone, and one attempt. Can you do better?",
  ],
  fr: (name, score, time) => [
    `${name} a marqué ${score} points en ${time}`,
    "La même grille pour tous, un seul essai. Ferez-vous mieux\u202f?",
  ],
};

function noSolve(): ApiError {
  return new ApiError("not-found", "There is no such solve to share.");
}

/** What a solve looks like to those who have yet to play its board. */
export class Sharing {
  /** By attempt. A solved log never changes, and a link in a chat is fetched by everyone there at once. */
  private readonly pictures = new Memo<Buffer>(MOST_KEPT);
  private readonly drawings = new Queue(DRAWINGS, "too many pictures are waiting to be drawn");

  constructor(private readonly db: Db) {}

  async pace(challengeId: string, playerId: string): Promise<Beat[]> {
    return this.beats(await findSolve(this.db, challengeId, playerId));
  }

  async picture(challengeId: string, playerId: string): Promise<Buffer> {
    const solve = await findSolve(this.db, challengeId, playerId);
    if (!solve?.isListed) throw noSolve();
    const { attemptId, score, durationMs } = solve;
    const draw = async (): Promise<Buffer> =>
      drawPicture({ score, time: clockTime(durationMs), beats: await this.beats(solve) });
    return this.pictures.get(attemptId, () => this.drawings.run(draw));
  }

  readonly previewOf: PreviewSource = async (path, language) => {
    const [, challengeId, playerId] = SHARED_PATH.exec(path) ?? [];
    const solve = challengeId && playerId ? await findSolve(this.db, challengeId, playerId) : undefined;
    if (!solve?.isListed) return undefined;
    const words = WORDS[language](solve.name, solve.score, clockTime(solve.durationMs));
    return [...words, `${API_PREFIX}/challenges/${challengeId}/pictures/${playerId}`];
  };

  private async beats(solve: Solve | undefined): Promise<Beat[]> {
    const replay = solve && (await replayOf(this.db, solve.attemptId));
    if (!replay) throw noSolve();
    return beatsOf(momentsOf(replay));
  }
}

export function sharingRoutes(sharing: Sharing, { access }: Guards): Route[] {
  return [
    route(API.getPace, {
      access: access.player,
      handle: async ({ caller, params }) => ({ beats: await sharing.pace(params.id, caller.id) }),
    }),
    route(API.getSolvePicture, {
      access: ANYONE,
      handle: async ({ params }) => ({ pieces: [await sharing.picture(params.id, params.playerId)] }),
    }),
  ];
}
