import type { LoadScreen } from "../lib/router.ts";

/** Apart from the players' routes, so that no player fetches the names of the console's files. */
export const CONSOLE_ROUTES: Record<string, LoadScreen> = {
  "/admin/schedule": () => import("./schedule/ScheduleScreen.tsx"),
  "/admin/held": () => import("./moderation/HeldScreen.tsx"),
  "/admin/players": () => import("./moderation/PlayersScreen.tsx"),
  "/admin": () => import("./calendar/CalendarScreen.tsx"),
  "/admin/days/:game/:date": () => import("./calendar/DayScreen.tsx"),
  "/admin/days/:game/:date/seed": () => import("./seed/SeedScreen.tsx"),
  "/admin/days/:game/:date/play": () => import("./challenge/TestPlayScreen.tsx"),
  "/admin/events/new": () => import("./seed/SeedScreen.tsx"),
  "/admin/challenges/:id": () => import("./challenge/ReportScreen.tsx"),
  "/admin/challenges/:id/play": () => import("./challenge/TestPlayScreen.tsx"),
  "/admin/organisers": () => import("./site/OrganisersScreen.tsx"),
  "/admin/webhooks": () => import("./webhooks/WebhooksScreen.tsx"),
  "/admin/site": () => import("./site/SiteScreen.tsx"),
  "/admin/members": () => import("./site/MembersScreen.tsx"),
  "/admin/invitations": () => import("./site/InvitationsScreen.tsx"),
  "/admin/log": () => import("./LogScreen.tsx"),
};
