import type { Logger } from "pino";
import { Accounts, accountRoutes, SignIn, signInRoutes } from "./accounts/index.ts";
import { adminGuards, adminRoutes, settlePendingChanges } from "./admin/index.ts";
import { Archives, archiveRoute } from "./archive/index.ts";
import { Attempts, attemptRoutes, Referee } from "./attempts/index.ts";
import { backupRoute, discardSnapshot } from "./backup/index.ts";
import { Challenges, challengeRoutes, Dailies } from "./challenges/index.ts";
import { Duels, duelPreviews, duelRoutes } from "./duels/index.ts";
import { History, historyRoutes, Progress } from "./history/index.ts";
import { Home, homeRoute } from "./home/index.ts";
import { LinkedPractice, linkRoute, ShortLinks } from "./imports/index.ts";
import {
  adminTokenHash,
  healthRoutes,
  Metrics,
  settleSeedSecret,
  settleTimeZone,
  timeRoute,
} from "./instance/index.ts";
import { BusyBoards, Cursors, Leaderboards, leaderboardRoutes, Ranker } from "./leaderboards/index.ts";
import { Leagues, LeagueTables, leagueRoutes, Seasons, seasonRoutes } from "./leagues/index.ts";
import { Invitations, Members, memberRoutes, siteGate } from "./members/index.ts";
import { assembleMessages, type Messages } from "./messages/index.ts";
import { Identities, oidcRoutes } from "./oidc/index.ts";
import { Packer } from "./packing/index.ts";
import type { Bus } from "./platform/bus.ts";
import type { Clock } from "./platform/clock.ts";
import type { Db } from "./platform/db/db.ts";
import type { SharedReply } from "./platform/http/answer.ts";
import { type Guards, limitRoutes } from "./platform/http/guards.ts";
import { KeptReplies } from "./platform/http/kept-replies.ts";
import { Peers } from "./platform/http/peers.ts";
import { RateLimits } from "./platform/http/rate-limits.ts";
import type { Route } from "./platform/http/route.ts";
import { Turnstile } from "./platform/http/turnstile.ts";
import type { PreviewSource } from "./platform/http/web-app.ts";
import { ReplyCache } from "./platform/reply-cache.ts";
import { newToken } from "./platform/secrets.ts";
import type { Settings } from "./platform/settings.ts";
import { EngineWorker } from "./platform/worker/engine-worker.ts";
import { Players, playerAccess, playerRoutes } from "./players/index.ts";
import { assembleRaces, type Races } from "./races/index.ts";
import { Replays, replayRoutes } from "./replays/index.ts";
import { Reviews, reviewRoute } from "./reviews/index.ts";
import { Rivals, rivalsRoute } from "./rivals/index.ts";
import { Sharing, sharingRoutes } from "./sharing/index.ts";
import { Site, siteRoutes } from "./site/index.ts";

interface Platform {
  db: Db;
  ping: (() => Promise<void>) | undefined;
  bus: Bus;
  clock: Clock;
  logger: Logger;
  settings: Settings;
}

interface Features {
  apiRoutes: Route[];
  operatorRoutes: Route[];
  sharedReplies: ReplyCache<SharedReply>;
  forgetReads(): void;
  keptReplies: KeptReplies;
  previewOf: PreviewSource;
  metrics: Metrics;
  turnstile: Turnstile;
  /** Opens only the backup route. */
  localToken: string;
  guards: Guards;
  site: Site;
  dailies: Dailies;
  ranker: Ranker;
  packer: Packer;
  races: Races;
  messages: Messages;
  workers: EngineWorker[];
}

/** The one place where features are handed their database, their clock, the bus and each other. */
export async function wireFeatures({ db, ping, bus, clock, logger, settings }: Platform): Promise<Features> {
  const isEmbedded = !settings.databaseUrl;
  // What a stop may have cut short.
  if (isEmbedded) await discardSnapshot(db);
  await settlePendingChanges(db);

  const peers = new Peers(settings);
  const limits = new RateLimits(settings.rateLimits);
  const admin = adminGuards({
    adminTokenHash: () => adminTokenHash(db, settings),
    db,
    peers,
    limits,
  });

  const sharedReplies = new ReplyCache<SharedReply>(clock);
  const busyBoards = new BusyBoards(db, clock);
  const forgetReads = (): void => {
    sharedReplies.clear();
    busyBoards.forget();
  };
  const challengeChanges = bus.topic<null>("challenges");
  const challenges = new Challenges(db, clock, challengeChanges);
  const seedSecret = await settleSeedSecret(db, settings);
  // Dailies and hints have a thread apart from proofs, which can take seconds.
  const playWorker = new EngineWorker();
  const worker = new EngineWorker();
  const dailies = new Dailies(db, clock, { seedSecret, timeZone: await settleTimeZone(db, settings) }, playWorker);
  challengeChanges.subscribe(() => {
    dailies.forget();
    forgetReads();
  });
  const site = new Site({ db, bus, clock, logger, dailies, issuer: settings.oidc?.issuer });
  await site.refresh();
  const gate = siteGate(db, site, { ...admin, peers, limits });
  const guards: Guards = { access: playerAccess(db), ...admin, gate, peers, limits };
  const ranker = new Ranker(db);
  const leaderboards = new Leaderboards(db, ranker, new Cursors(seedSecret), busyBoards);

  const packer = new Packer(db, clock, logger);

  const leagues = new Leagues(db, dailies, clock);
  const seasons = new Seasons({ db, clock, dailies, ranker, leagues });
  const leagueTables = new LeagueTables({ db, ranker, dailies, challenges });

  const attempts = new Attempts(db, challenges, clock);
  const referee = new Referee({ db, attempts, hintWorker: playWorker, clock, minMsPerMove: settings.minMsPerMove });
  referee.onCommit((_attempt, play) => {
    if (play.status === "solved") sharedReplies.clear();
  });
  // A deal under way cannot be dropped, so on the play thread it could hold up a hint.
  const dealWorker = new EngineWorker();
  const races = assembleRaces({ db, bus, clock, logger, attempts, referee, worker: dealWorker }, guards);
  const duels = new Duels({ db, clock, challenges, worker: dealWorker });
  const home = new Home({ db, clock, challenges, dailies, duels, ranker });
  challengeChanges.subscribe(() => home.forget());
  const shortLinks = new ShortLinks(settings.sudokuPadUrl, () => clock.now());
  const payloadOf = shortLinks.source(() => limits.spend("consoleLookups", "site"));
  const linkWorker = new EngineWorker();
  // A thread cannot drop the job under way, so on the play thread a review could hold up a hint.
  const reviewWorker = new EngineWorker();
  const sharing = new Sharing(db);
  const duelPreview = duelPreviews(db, clock, site);

  const removals = bus.topic<null>("removals");
  const dismissOutsiders = (): void => void races.hub.dismissOutsiders(site);
  removals.subscribe(dismissOutsiders);
  site.onClosing(dismissOutsiders);
  const invitations = new Invitations(db, clock, site);
  const players = new Players(db, clock, ranker, races.beforeDeleting);
  const signIn = new SignIn(db, clock, limits);
  const allowedDomains = settings.oidc?.allowedDomains ?? [];
  const identities = new Identities({ db, clock, players, signIn, invitations, allowedDomains });

  const turnstile = new Turnstile(settings.busyAfterMs);
  const metrics = new Metrics(() => adminTokenHash(db, settings));
  metrics.gauge("dawnboard_waiting_requests", "Requests that wait for their turn.", () => turnstile.waiting);
  metrics.gauge("dawnboard_sockets", "Open race sockets.", () => races.hub.connections.length);
  metrics.gauge("dawnboard_ranking_backlog", "Changes that have yet to reach the boards.", () => ranker.backlog());
  metrics.gauge("dawnboard_packing_backlog", "Logs that are due to be packed.", () => packer.backlog());
  const operatorRoutes = [...healthRoutes(db, ping), metrics.route(settings.metricsToken, guards)];

  const messages = await assembleMessages(
    {
      db,
      clock,
      logger,
      challenges,
      dailies,
      ranker,
      publicUrl: settings.publicUrl,
      pushHosts: settings.pushHosts,
      siteName: () => site.name(),
      logoUrl: () => site.logo?.url,
      endedSeasons: (from, to) => seasons.endedBetween(from, to),
    },
    guards,
  );

  const localToken = newToken();
  const apiRoutes = [
    timeRoute(clock),
    ...playerRoutes(players, invitations, guards),
    ...accountRoutes(new Accounts(db, clock), db, guards),
    ...signInRoutes(signIn, guards),
    ...oidcRoutes(settings.oidc, identities, logger, guards),
    ...siteRoutes(site, invitations, guards),
    ...memberRoutes(new Members(db, clock, removals), invitations, guards),
    ...challengeRoutes(challenges, dailies, site, guards),
    ...attemptRoutes(attempts, referee, guards),
    ...leaderboardRoutes(leaderboards, challenges, dailies, guards),
    archiveRoute(new Archives(db, challenges, ranker), guards),
    ...replayRoutes(new Replays(db, challenges, races.store), guards),
    reviewRoute(new Reviews({ db, attempts, challenges, ranker, worker: reviewWorker }), guards),
    ...duelRoutes(duels, guards),
    rivalsRoute(new Rivals(db, challenges, ranker), guards),
    linkRoute(new LinkedPractice(db, clock, linkWorker), shortLinks, guards),
    ...leagueRoutes(leagues, leagueTables, guards),
    ...seasonRoutes(seasons, guards),
    ...historyRoutes(new History(db, challenges, dailies, clock), new Progress(db, ranker, reviewWorker), guards),
    homeRoute(home, guards),
    ...sharingRoutes(sharing, guards),
    ...races.routes,
    ...messages.routes,
    backupRoute({ db, clock, localToken, isEmbedded }, guards),
    ...adminRoutes({ db, clock, challenges, dailies, ranker, worker, payloadOf, isEmbedded }, guards),
  ];
  return {
    apiRoutes: limitRoutes(apiRoutes, guards),
    operatorRoutes,
    sharedReplies,
    forgetReads,
    keptReplies: new KeptReplies(db, clock),
    previewOf: async (path, language) => (await sharing.previewOf(path, language)) ?? duelPreview(path, language),
    metrics,
    turnstile,
    localToken,
    guards,
    site,
    dailies,
    ranker,
    packer,
    races,
    messages,
    workers: [worker, playWorker, dealWorker, linkWorker, reviewWorker],
  };
}
