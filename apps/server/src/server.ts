import { type Logger, pino } from "pino";
import { writeLocalAccess } from "./backup/index.ts";
import { mintAdminToken, settleInstallId } from "./instance/index.ts";
import { MESSAGES_TURN_MS } from "./messages/index.ts";
import { PACKING_TURN_MS } from "./packing/index.ts";
import { Bus } from "./platform/bus.ts";
import { type Clock, repeat, systemClock } from "./platform/clock.ts";
import { openDatabase } from "./platform/db/database.ts";
import { describeFailure } from "./platform/errors.ts";
import { createApp, listen } from "./platform/http/app.ts";
import { nameOwnCookie } from "./platform/http/credentials.ts";
import { type Settings, WEB_FOLDER } from "./platform/settings.ts";
import { PULSE_TURN_MS } from "./races/index.ts";
import { wireFeatures } from "./wiring.ts";

const SWEEP_MS = 1000;
const RANK_MS = 500;

interface ServerOptions {
  settings: Settings;
  clock?: Clock;
  logger?: Logger;
  webRoot?: string;
}

export interface RunningServer {
  url: string;
  /** Which database is in use, for the operator. */
  database: string;
  /** Set only on the start that made it. */
  newAdminToken: string | null;
  /** The jobs that run by themselves, for a test that has moved the clock and would not wait. */
  jobs: {
    sweep(): Promise<void>;
    checkPulses(): Promise<void>;
    pruneReplies(): Promise<void>;
    sendMessages(): Promise<void>;
    pruneMessages(): Promise<void>;
    packLogs(): Promise<void>;
  };
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, clock = systemClock, logger = pino({ level: settings.logLevel }), webRoot = WEB_FOLDER } = options;
  const { db, channel, description, ping, close } = await openDatabase(settings);
  /** Run last to first. */
  const closers = [close];
  const stop = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) {
      await closer().catch((error: unknown) =>
        logger.warn({ cause: describeFailure(error) }, "a step of the stop failed"),
      );
    }
  };
  try {
    const bus = new Bus(channel, logger);
    const features = await wireFeatures({ db, ping, bus, clock, logger, settings });
    const { guards, dailies, ranker, races, messages, workers } = features;
    const { hub, sweeper } = races;
    const jobs = {
      sweep: () => sweeper.sweep(),
      checkPulses: () => hub.checkPulses(),
      pruneReplies: () => features.keptReplies.prune(),
      sendMessages: messages.flush,
      pruneMessages: messages.prune,
      packLogs: () => features.packer.drain(),
    };
    await bus.open();
    closers.push(() => bus.close());
    for (const worker of workers) closers.push(() => worker.close());
    await jobs.sweep();
    closers.push(() => sweeper.signOff());

    const app = createApp({ ...features, webRoot, gate: guards.gate, peers: guards.peers, clock, logger });
    const installId = await settleInstallId(db);
    const listener = await listen(app, settings);
    nameOwnCookie(listener.server, installId);
    listener.server.on("connection", () => features.turnstile.noteConnection());
    const refuseSockets = races.acceptSockets(listener.server);
    closers.push(async () => {
      refuseSockets();
      await Promise.all([listener.close(), hub.stop()]);
    });

    if (!settings.databaseUrl)
      closers.push(await writeLocalAccess(settings.dataDir, { url: listener.url, token: features.localToken }));

    await dailies.followZone();
    closers.push(
      messages.stop,
      repeat("send messages", MESSAGES_TURN_MS, messages.send, logger),
      repeat("prune the deliveries", 600_000, messages.prune, logger),
      // A day with no visitor still gets its board, for the archive.
      repeat("open the day", 60_000, () => dailies.today(), logger),
      // In case an instance stopped between changing the site and telling the others.
      repeat("read the site", 5000, () => features.site.refresh(), logger),
      repeat("prune the kept replies", 600_000, jobs.pruneReplies, logger),
      repeat("sweep the races", SWEEP_MS, jobs.sweep, logger),
      repeat("ping the sockets", PULSE_TURN_MS, async () => hub.checkNextPulses(), logger),
      repeat("pack the logs", PACKING_TURN_MS, (isWanted) => features.packer.drain(isWanted), logger),
      repeat("rank new results", RANK_MS, (isWanted) => ranker.drain(isWanted), logger),
    );
    // Last, so that a start that fails cannot use up the token's one showing.
    const newAdminToken = await mintAdminToken(db, settings);
    await features.metrics.learnAdminToken();
    return { url: listener.url, database: description, newAdminToken, jobs, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
