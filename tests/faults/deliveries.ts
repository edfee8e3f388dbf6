import type { ServerResponse } from "node:http";
import { API } from "@dawnboard/protocol";
import { expect } from "vitest";
import { MESSAGES_TURN_MS } from "../../apps/server/src/messages/index.ts";
import { bodyOf } from "../support/api-client.ts";
import { DAY, MINUTE } from "../support/clock.ts";
import { addWebhook, startReceiver } from "../support/receivers.ts";
import { diceFor } from "./dice.ts";
import { openEvent } from "./event.ts";
import type { Scene, Subject } from "./subject.ts";

const PATHS = ["/a", "/b", "/c"];

interface Try {
  /** Which webhook was told of what. */
  news: string;
  id: string;
  body: string;
  isAccepted: boolean;
}

/**
 * Three webhooks are owed the opening of one event and the end of another. The fault comes while that news is queued
 * or sent. The receiver is slow to answer until then, and refuses some first tries.
 */
export async function deliveries(scene: Scene): Promise<Subject> {
  const { seed, traffic } = scene;
  const { admin, controls } = traffic;
  const dice = diceFor(`${seed} deliveries`);
  const receiver = await startReceiver();
  const hooks: string[] = [];
  for (const path of PATHS)
    hooks.push((await addWebhook(admin, receiver.url + path, { types: ["event.opened", "challenge.final"] })).id);

  const tries: Try[] = [];
  const owed: string[] = [];
  const unanswered = new Set<ServerResponse>();
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  receiver.answer = async (response, { path, headers, body }) => {
    const { type, data } = JSON.parse(String(body));
    const news = `${path} ${type} ${data.challenge.id}`;
    const luck = diceFor(`${seed} receiver ${path} ${type}`);
    const isRefused = !tries.some((each) => each.news === news) && luck(0, 2) === 0;
    const tried = { news, id: String(headers["webhook-id"]), body: String(body), isAccepted: false };
    tries.push(tried);
    unanswered.add(response.once("close", () => unanswered.delete(response)));
    await released;
    // An answer counts only if its sender is still there to hear it.
    setTimeout(
      () => {
        if (!unanswered.delete(response)) return;
        tried.isAccepted = !isRefused;
        response.writeHead(isRefused ? 500 : 204).end();
      },
      luck(0, 50),
    );
  };

  const notice = { ...scene, game: "onda" } as const;
  let wasSending = false;
  return {
    cue: async () => {
      const [ending, opening] = [await openEvent(notice, MINUTE), await openEvent(notice, DAY)];
      for (const path of PATHS) owed.push(`${path} challenge.final ${ending.id}`, `${path} event.opened ${opening.id}`);
      const before = tries.length;
      controls.reach(ending.finalAt);
      controls.skip(MESSAGES_TURN_MS);
      if (dice(0, 3) === 0) await traffic.pause(dice(0, 100));
      else await traffic.until("a delivery to begin", () => tries.length > before);
    },
    onFault: () => {
      wasSending = unanswered.size > 0;
      release();
    },
    check: async () => {
      const listed = async () => {
        const replies = await Promise.all(hooks.map((id) => admin.get(`/admin/webhooks/${id}/deliveries`)));
        return replies.flatMap((reply) => bodyOf(reply, API.listDeliveries.reply).deliveries);
      };
      const isTold = (news: string): boolean => tries.some((each) => each.news === news && each.isAccepted);
      let stored: Awaited<ReturnType<typeof listed>> = [];
      const isSettled = async (): Promise<boolean> => {
        const areAllTold = owed.every(isTold);
        stored = await listed();
        if (areAllTold && stored.every(({ state }) => state !== "pending")) return true;
        // Past a dead instance's claim, or the pause after a failure.
        if (unanswered.size === 0) controls.skip(MINUTE / 2);
        return false;
      };
      await traffic.until("every delivery that is owed", isSettled, 150);
      for (const id of hooks) expect((await admin.request("DELETE", `/admin/webhooks/${id}`)).status).toBe(204);

      // The opening of an event is rightly dropped once that has closed. The one that is owed is looked for below.
      const givenUp = stored.filter(({ state, type }) => state !== "delivered" && type !== "event.opened");
      expect(givenUp, "deliveries that were given up").toEqual([]);
      const delivered = stored.filter(({ state }) => state === "delivered").map(({ id }) => id);
      const ids = owed.map((news) => {
        const [{ id, body }, ...repeats] = tries.filter((each) => each.news === news);
        for (const repeat of repeats) expect(repeat, "a delivery that was tried again").toMatchObject({ id, body });
        expect(delivered, "deliveries that are stored as made").toContain(id);
        return id;
      });
      expect(new Set(ids).size, "distinct webhook-ids").toBe(owed.length);
      return wasSending ? "a delivery" : undefined;
    },
  };
}
