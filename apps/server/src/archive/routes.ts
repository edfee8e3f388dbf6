import { API } from "@dawnboard/protocol";
import { DownloadSlots } from "../platform/http/download.ts";
import type { Guards } from "../platform/http/guards.ts";
import { ANYONE, type Route, route } from "../platform/http/route.ts";
import type { Archives } from "./archives.ts";

export function archiveRoute(archives: Archives, { peers, limits }: Guards): Route {
  const slots = new DownloadSlots("archives");
  return route(API.getArchive, {
    access: ANYONE,
    errors: ["not-final", "too-fast"],
    handle: async ({ params, http }) => {
      const archive = await archives.open(params.id);
      await limits.spend("archives", peers.addressOf(http.env.incoming));
      slots.takeFor(http.env.outgoing);
      return archive;
    },
  });
}
