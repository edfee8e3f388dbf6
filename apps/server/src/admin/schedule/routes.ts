import { API } from "@dawnboard/protocol";
import { departureOf } from "../../platform/http/download.ts";
import type { Guards } from "../../platform/http/guards.ts";
import { type Route, route } from "../../platform/http/route.ts";
import type { Schedules } from "./schedules.ts";

export function scheduleRoutes(schedules: Schedules, { admin: access }: Guards): Route[] {
  return [
    route(API.getScheduleTemplate, {
      access,
      handle: () => schedules.template(),
    }),
    route(API.previewSchedule, {
      access,
      errors: ["too-fast"],
      handle: ({ bytes, query, http }) => schedules.preview(bytes, query, departureOf(http.env.outgoing)),
    }),
    route(API.applySchedule, {
      access,
      errors: ["bad-schedule", "has-attempts", "changed-meanwhile", "too-fast"],
      handle: ({ bytes, query }) => schedules.apply(bytes, query),
    }),
  ];
}
