import type { IncomingMessage, Server } from "node:http";
import type { Logger } from "pino";
import type { Attempts, Referee } from "../attempts/index.ts";
import type { Bus } from "../platform/bus.ts";
import type { Clock } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import type { Guards } from "../platform/http/guards.ts";
import type { Route } from "../platform/http/route.ts";
import type { EngineWorker } from "../platform/worker/engine-worker.ts";
import { QuickMatch } from "./ratings/quick-match.ts";
import { ratingRoutes } from "./ratings/routes.ts";
import { Dealer } from "./rooms/dealer.ts";
import { concedeQuickMatches, reportMoves } from "./rooms/lifecycle.ts";
import { Rooms } from "./rooms/rooms.ts";
import { raceRoutes } from "./rooms/routes.ts";
import { Heartbeat, Sweeper } from "./rooms/sweeper.ts";
import { Doorway } from "./sockets/doorway.ts";
import { SocketHub } from "./sockets/hub.ts";
import { acceptSockets, doorKeyOf, readRoll } from "./sockets/upgrade.ts";
import { RaceStore } from "./store/store.ts";

interface RaceParts {
  db: Db;
  bus: Bus;
  clock: Clock;
  logger: Logger;
  attempts: Attempts;
  referee: Referee;
  worker: EngineWorker;
}

export interface Races {
  store: RaceStore;
  hub: SocketHub;
  sweeper: Sweeper;
  routes: Route[];
  /** To be awaited before a player is deleted, or their rival would go without the win. */
  beforeDeleting(playerId: string): Promise<void>;
  /** Takes race sockets on the API's port. Gives a function that makes it take no more. */
  acceptSockets(server: Server): () => void;
}

/** Puts the rooms, their sockets and the ratings together around one store. */
export function assembleRaces({ db, bus, clock, logger, attempts, referee, worker }: RaceParts, guards: Guards): Races {
  const store = new RaceStore(db, bus, clock);
  referee.onCommit((attempt, play) => reportMoves(store, attempt, play, logger));
  const heartbeat = new Heartbeat(db, clock);
  const { instanceId } = heartbeat;
  const dealer = new Dealer(store, worker);
  const rooms = new Rooms(store, dealer, instanceId);
  const hub = new SocketHub({ store, dealer, attempts, instanceId, logger }, bus);
  const doorway = new Doorway(() => readRoll(db));
  const refuseIfCrowded = (code: string, request: IncomingMessage): void =>
    doorway.refuseIfCrowded(doorKeyOf(code, request));
  return {
    store,
    hub,
    sweeper: new Sweeper(store, heartbeat, referee, () => doorway.keptOut()),
    routes: [
      ...raceRoutes(rooms, store, refuseIfCrowded, guards),
      ...ratingRoutes(new QuickMatch(store), db, clock, guards),
    ],
    beforeDeleting: (playerId) => concedeQuickMatches(store, playerId),
    acceptSockets: (server) => acceptSockets(server, { ...guards, store, hub, doorway, rooms, referee, clock, logger }),
  };
}
