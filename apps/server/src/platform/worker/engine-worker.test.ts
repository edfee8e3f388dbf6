import { startPlay } from "@dawnboard/engine";
import { onda } from "@dawnboard/engine/onda";
import { expect, onTestFinished, test } from "vitest";
import { EngineWorker, MOST_JOBS_WAITING } from "./engine-worker.ts";

// The servers of other tests are given a bundled thread.
test("the thread starts from TypeScript, as under npm run dev", async () => {
  const worker = new EngineWorker();
  onTestFinished(() => worker.close());
  expect((await worker.make({ game: "onda", level: 12 })).board).toEqual(onda.generate(12).board);
});

test("a daily goes before the boards that wait, a failed job spoils no other, and closing fails the rest", async () => {
  const worker = new EngineWorker();
  onTestFinished(() => worker.close());
  const order: string[] = [];
  const race = (level: number) => worker.race({ game: "onda", level, pacers: [] });
  const jobs = { first: race(1), second: race(2), daily: worker.daily("onda", 3) };
  await Promise.all(Object.entries(jobs).map(([name, job]) => job.then(() => order.push(name))));
  expect(order).toEqual(["first", "daily", "second"]);

  const statuses = async (all: Promise<unknown>[]) => (await Promise.allSettled(all)).map(({ status }) => status);
  expect(await statuses([worker.make({ game: "onda", board: null }), race(1)])).toEqual(["rejected", "fulfilled"]);
  const last = statuses([race(1), race(2), race(3)]);
  await worker.close();
  expect(await last).toEqual(["rejected", "rejected", "rejected"]);
});

test("a full queue refuses at once, but not a daily or a hint, and a job that is given up leaves its place", async () => {
  const worker = new EngineWorker();
  onTestFinished(() => worker.close());
  const job = { game: "onda", level: 1 } as const;
  const leaving = new AbortController();
  const underWay = worker.make(job);
  const given = worker.make(job, leaving.signal);
  const waiting = Array.from({ length: MOST_JOBS_WAITING.ordinary - 1 }, () => worker.make(job));
  await expect(worker.make(job)).rejects.toMatchObject({ status: 503, detail: { code: "busy" } });

  const puzzle = onda.generate(1);
  const { position } = startPlay(onda, puzzle.board);
  const urgent = [worker.daily("onda", 2), worker.hint({ game: "onda", puzzle, position, explain: false })];
  leaving.abort(new Error("gone"));
  await expect(given).rejects.toThrow("gone");
  await Promise.all([underWay, ...waiting, ...urgent, worker.make(job)]);
});
