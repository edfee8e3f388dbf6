import { API } from "@dawnboard/protocol";
import { isoTime } from "../platform/clock.ts";
import type { Guards } from "../platform/http/guards.ts";
import { ANYONE, type Route, route } from "../platform/http/route.ts";
import { calendarFile } from "./calendar-file.ts";
import type { Challenges, Dailies } from "./challenges.ts";

export function challengeRoutes(
  challenges: Challenges,
  dailies: Dailies,
  site: { name(): string },
  { peers }: Guards,
): Route[] {
  return [
    route(API.getDaily, {
      access: ANYONE,
      isShared: true,
      // All share one read, and a program may send it with no token in the middle of a visit.
      precedence: "known",
      handle: async () => {
        const today = await dailies.today();
        const described = today.challenges.map((daily) => challenges.describe(daily));
        return { date: today.date, resetsAt: isoTime(today.closesAt), challenges: described };
      },
    }),
    route(API.listEvents, {
      access: ANYONE,
      handle: async () => ({ events: await challenges.events() }),
    }),
    route(API.getChallenge, {
      access: ANYONE,
      handle: async ({ params }) => challenges.describe(await challenges.shown(params.id)),
    }),
    route(API.getEventCalendar, {
      access: ANYONE,
      handle: async ({ params, http }) =>
        calendarFile(
          challenges.describe(await challenges.shown(params.id)),
          peers.originOf(http.env.incoming),
          site.name(),
        ),
    }),
  ];
}
