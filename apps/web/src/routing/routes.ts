import type { FunctionComponent } from "preact";
import type { Params } from "./match.ts";

export interface ScreenProps {
  params: Params;
}

export type LoadScreen = () => Promise<{ default: FunctionComponent<ScreenProps> }>;

/** One line a screen. Each is fetched when first needed, with its own styles and words. */
export const ROUTES: Record<string, LoadScreen> = {
  "/": () => import("../screens/home/HomeScreen.tsx"),
  "/challenges/:id": () => import("../screens/challenge/ChallengeScreen.tsx"),
  "/challenges/:id/leaderboard": () => import("../screens/leaderboard/LeaderboardScreen.tsx"),
  "/challenges/:id/practice": () => import("../screens/rehearsal/RehearsalScreen.tsx"),
  "/challenges/:id/replay/:playerId": () => import("../screens/replay/ReplayScreen.tsx"),
  "/challenges/:id/ghost/:playerId": () => import("../screens/ghost/GhostScreen.tsx"),
  "/leaderboards": () => import("../screens/totals/TotalsScreen.tsx"),
  "/events": () => import("../screens/events/EventsScreen.tsx"),
  "/archive": () => import("../screens/archive/ArchiveScreen.tsx"),
  "/profile": () => import("../screens/profile/ProfileScreen.tsx"),
  "/practice/:game": () => import("../screens/practice-entry/PracticeEntryScreen.tsx"),
  "/practice/:game/levels": () => import("../screens/levels/LevelsScreen.tsx"),
  "/practice/:game/:level": () => import("../screens/practice/PracticeScreen.tsx"),
  "/learn/:game": () => import("../screens/learn/LearnScreen.tsx"),
  "/help": () => import("../screens/help/HelpScreen.tsx"),
  "/help/:game": () => import("../screens/help/HelpScreen.tsx"),
  "/admin/schedule": () => import("../admin/schedule/ScheduleScreen.tsx"),
  "/leagues": () => import("../screens/leagues/LeaguesScreen.tsx"),
  "/leagues/:id": () => import("../screens/leagues/LeagueScreen.tsx"),
  "/join/:code": () => import("../screens/leagues/JoinScreen.tsx"),
  "/account": () => import("../screens/account/AccountScreen.tsx"),
  "/sign-in": () => import("../screens/sign-in/SignInScreen.tsx"),
  "/transfer/:code": () => import("../screens/transfer/TransferScreen.tsx"),
  "/admin/held": () => import("../admin/moderation/HeldScreen.tsx"),
  "/admin/players": () => import("../admin/moderation/PlayersScreen.tsx"),
  "/races": () => import("../screens/races/RacesScreen.tsx"),
  "/races/quick/:game": () => import("../screens/quick-match/QuickMatchScreen.tsx"),
  "/races/ratings/:game": () => import("../screens/ratings/RatingsScreen.tsx"),
  "/races/history": () => import("../screens/race-history/RaceHistoryScreen.tsx"),
  "/race/:code": () => import("../screens/room/RoomScreen.tsx"),
  "/race/:code/replay": () => import("../screens/race-replay/RaceReplayScreen.tsx"),
  "/race/:code/practice": () => import("../screens/race-practice/RacePracticeScreen.tsx"),
  "/admin": () => import("../admin/calendar/CalendarScreen.tsx"),
  "/admin/days/:game/:date": () => import("../admin/calendar/DayScreen.tsx"),
  "/admin/days/:game/:date/seed": () => import("../admin/seed/SeedScreen.tsx"),
  "/admin/days/:game/:date/play": () => import("../admin/challenge/TestPlayScreen.tsx"),
  "/admin/events/new": () => import("../admin/seed/SeedScreen.tsx"),
  "/admin/challenges/:id": () => import("../admin/challenge/ReportScreen.tsx"),
  "/admin/challenges/:id/play": () => import("../admin/challenge/TestPlayScreen.tsx"),
  "/admin/log": () => import("../admin/log/LogScreen.tsx"),
};
