import { CLOSE_CODES, type RacePhase, type ServerMessage } from "@dawnboard/protocol";
import type { Logger } from "pino";
import type { Attempts } from "../../attempts/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { describeFailure } from "../../platform/errors.ts";
import { type Dealer, isQuickMatchDue } from "../rooms/dealer.ts";
import { removedFromRoom } from "../rooms/rooms.ts";
import { describeRoom } from "../store/describe.ts";
import { describeMatch } from "../store/matches.ts";
import type { LocalPresence } from "../store/presence.ts";
import { memberOf, nextPacerMove, phaseOf, type RaceState } from "../store/state.ts";
import { type ProgressNews, type RaceStore, roomClosed } from "../store/store.ts";
import type { Connection } from "./connection.ts";

/** A snapshot costs sockets × players, so a big room gets fewer: four a second at its fullest. */
const PAUSE_MS_A_ROW = 0.02;
/** The clock is asked again this often during a countdown, instead of trusting one long timer to agree with it. */
const COUNTDOWN_CHECK_MS = 100;
/** Every room shows its pacers' moves on the same beat, so that the process wakes once for them all. */
const PACER_BEAT_MS = 1000;

/** Tells one room's sockets how the race stands, and each player their board once it starts. */
class RoomBroadcaster {
  private version = -1;
  private phase: RacePhase | undefined;
  private hasNews = false;
  private quietUntil = 0;
  private pacerMovesAt = Number.POSITIVE_INFINITY;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly connections: ReadonlySet<Connection>,
    private readonly attempts: Attempts,
    private readonly clock: Clock,
  ) {}

  /** A socket that has seen nothing yet is told at once, changed or not. */
  show(state: RaceState, hasChanged: boolean): void {
    const now = this.clock.now();
    const phase = phaseOf(state.race, now);
    this.hasNews ||= hasChanged || now >= this.pacerMovesAt;
    this.pacerMovesAt = nextPacerMove(state, now);
    const isDue = phase !== this.phase || (this.hasNews && performance.now() >= this.quietUntil);
    this.phase = phase;
    const behind = [...this.connections].filter(({ roomVersion }) => isDue || roomVersion !== this.version);
    if (isDue || behind.length > 0) this.sendRoom(state, now, isDue, behind);
    for (const connection of behind) {
      if (connection.hasAttempt) continue;
      if (phase === "lobby" || phase === "countdown") connection.markServed();
      else void this.sendAttempt(connection, state).then(() => connection.markServed());
    }
    this.planNext(state, now);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private sendRoom(state: RaceState, now: number, isNewVersion: boolean, to: Connection[]): void {
    const room = describeRoom(state, now);
    if (isNewVersion) {
      // A deleted player takes their moves out of the room's version, which must grow all the same.
      this.version = Math.max(room.version, this.version + 1);
      this.hasNews = false;
      this.quietUntil = performance.now() + to.length * room.players.length * PAUSE_MS_A_ROW;
    }
    room.version = this.version;
    const json = Buffer.from(JSON.stringify({ type: "room", room } satisfies ServerMessage));
    for (const connection of to) {
      connection.roomVersion = this.version;
      const viewerId = connection.caller?.player.id;
      if (viewerId === state.race.plannerId)
        connection.tell({ type: "room", room: { ...room, match: describeMatch(state, viewerId) } });
      else connection.tellText(json);
      const isThrownOut = viewerId && room.removedIds.includes(viewerId) && memberOf(state, viewerId)?.run;
      if (isThrownOut && !connection.knowsOfRemoval) connection.refuse(removedFromRoom());
      connection.knowsOfRemoval = Boolean(isThrownOut);
    }
  }

  private planNext(state: RaceState, now: number): void {
    clearTimeout(this.timer);
    const waits = this.hasNews ? [this.quietUntil - performance.now()] : [];
    if (this.phase === "countdown") waits.push((state.race.startsAt ?? now) - now, COUNTDOWN_CHECK_MS);
    if (Number.isFinite(this.pacerMovesAt))
      waits.push(Math.ceil(this.pacerMovesAt / PACER_BEAT_MS) * PACER_BEAT_MS - now);
    if (waits.length > 0) this.timer = setTimeout(() => this.show(state, false), Math.ceil(Math.min(...waits)));
  }

  private async sendAttempt(connection: Connection, state: RaceState): Promise<void> {
    const { caller } = connection;
    const { run, role } = memberOf(state, caller?.player.id) ?? {};
    if (!caller || !run || role === "removed" || connection.readyState !== connection.OPEN) return;
    connection.hasAttempt = true;
    const { attempts } = this;
    try {
      const attempt = await attempts.describe(await attempts.owned(caller.tokenHash, run.attemptId));
      connection.tell({ type: "attempt", attempt });
    } catch {
      // Without its board the socket is of no use. The next one starts afresh, and is told if its token is the fault.
      connection.close(CLOSE_CODES.restarting);
    }
  }
}

const RETRY_MS = 1000;

export interface RoomParts {
  store: RaceStore;
  dealer: Dealer;
  attempts: Attempts;
  instanceId: string;
  logger: Logger;
  /** The room has no socket left and nothing left to store. */
  onEmpty(raceId: string): void;
}

/** This instance's sockets in one room, and its copy of the race. Losing it loses nothing. */
export class LiveRoom {
  readonly connections = new Set<Connection>();
  state: RaceState | null = null;
  private arrived = new Set<string>();
  /** The last read, unless presence has been stored since. */
  private lastRead: RaceState | null = null;
  private dealing: Promise<void> | null = null;
  /** The latest news of each player, which may be newer than a read that was under way. */
  private readonly news = new Map<string, ProgressNews>();
  private reading: Promise<void> | null = null;
  private isStale = false;
  private isStopped = false;
  private retry: NodeJS.Timeout | undefined;
  private readonly broadcaster: RoomBroadcaster;

  constructor(
    readonly raceId: string,
    private readonly parts: RoomParts,
  ) {
    this.broadcaster = new RoomBroadcaster(this.connections, parts.attempts, parts.store.clock);
  }

  add(connection: Connection): Promise<void> {
    this.connections.add(connection);
    connection.once("close", async () => {
      // A `join` sent just before closing must not outlive the room that would mark its player absent.
      await connection.answered;
      this.connections.delete(connection);
      if (connection.caller || this.connections.size === 0) void this.refresh();
    });
    if (connection.caller) this.arrived.add(connection.caller.player.id);
    return this.refresh();
  }

  /** Reads the race again. Calls that come during a read share the next one. Never rejects. */
  refresh(): Promise<void> {
    this.isStale = true;
    this.reading ??= this.readWhileStale();
    return this.reading;
  }

  hear(news: ProgressNews): void {
    if (news.moveCount > (this.news.get(news.playerId)?.moveCount ?? 0)) this.news.set(news.playerId, news);
    if (this.state && this.apply(news)) this.broadcaster.show(this.state, true);
  }

  /** Shows what the clock alone has changed, in case it was set forward past a timer. */
  followClock(): void {
    if (this.state && !this.isStopped) this.broadcaster.show(this.state, false);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.retry);
    this.broadcaster.stop();
    await Promise.all([this.reading, this.dealing]);
  }

  private apply({ playerId, moveCount, progress }: ProgressNews): boolean {
    const run = this.state && memberOf(this.state, playerId)?.run;
    if (!run || moveCount <= run.moveCount) return false;
    const isVisible = progress !== run.progress;
    run.moveCount = moveCount;
    run.progress = progress;
    return isVisible;
  }

  private async readWhileStale(): Promise<void> {
    // Lets `refresh` store this promise first, and merges a burst.
    await Promise.resolve();
    try {
      while (this.isStale && !this.isStopped) await this.read();
      if (this.connections.size === 0 && !this.isStopped) this.parts.onEmpty(this.raceId);
    } catch (error) {
      this.retryLater(error, "a room could not be read");
      for (const connection of this.connections) connection.markServed();
    }
    this.reading = null;
  }

  private retryLater(error: unknown, what: string): void {
    this.parts.logger.warn({ cause: describeFailure(error) }, what);
    clearTimeout(this.retry);
    if (!this.isStopped) this.retry = setTimeout(() => void this.refresh(), RETRY_MS);
  }

  private presence(arrived: ReadonlySet<string>): LocalPresence {
    const connected = new Set([...this.connections].flatMap(({ caller }) => caller?.player.id ?? []));
    return { instanceId: this.parts.instanceId, connected, arrived };
  }

  private async read(): Promise<void> {
    const { store, instanceId } = this.parts;
    // The last read usually shows what there is to store, so that one who comes or goes costs one read and not two.
    if (this.lastRead) await store.storePresence(this.lastRead, this.presence(this.arrived));
    const { arrived } = this;
    this.arrived = new Set();
    this.lastRead = null;
    this.isStale = false;
    const state = await store.read(this.raceId);
    if (!state) {
      for (const connection of this.connections) connection.dismiss(roomClosed(), CLOSE_CODES.roomClosed);
      return;
    }
    // Storing it makes the room stale again, and that next read is the one to show.
    if (await store.storePresence(state, this.presence(arrived))) return;
    const before = JSON.stringify(this.state);
    this.state = this.lastRead = state;
    for (const news of this.news.values()) this.apply(news);
    if (this.isStopped) return;
    this.broadcaster.show(state, JSON.stringify(state) !== before);
    if (isQuickMatchDue(state) && state.members.some((member) => member.instanceId === instanceId)) this.deal();
  }

  /** Apart from the reading, so that the room's sockets are answered while the board waits its turn. */
  private deal(): void {
    this.dealing ??= this.parts.dealer.beginQuickMatch(this.raceId).then(
      () => {
        this.dealing = null;
        // A player may have left and come back meanwhile.
        void this.refresh();
      },
      (error: unknown) => {
        this.dealing = null;
        this.retryLater(error, "a quick match could not be dealt");
      },
    );
  }
}
