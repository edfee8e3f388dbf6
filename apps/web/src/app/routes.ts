import type { LoadScreen, Params } from "../lib/router.ts";

export const loadGate: LoadScreen = () => import("../features/account/GateScreen.tsx");

/** One line a screen. Each is fetched when first needed, with its own styles and words. */
export const ROUTES: Record<string, LoadScreen> = {
  "/": () => import("../features/daily/HomeScreen.tsx"),
  "/challenges/:id": () => import("../features/daily/ChallengeScreen.tsx"),
  "/challenges/:id/leaderboard": () => import("../features/leaderboards/LeaderboardScreen.tsx"),
  "/challenges/:id/by/:playerId": () => import("../features/daily/SharedScreen.tsx"),
  "/challenges/:id/practice": () => import("../features/daily/PlayAgainScreen.tsx"),
  "/challenges/:id/replay/:playerId": () => import("../features/history/ReplayScreen.tsx"),
  "/challenges/:id/ghost/:playerId": () => import("../features/history/GhostScreen.tsx"),
  "/challenges/:id/review": () => import("../features/review/ReviewScreen.tsx"),
  "/leaderboards": () => import("../features/leaderboards/TotalsScreen.tsx"),
  "/events": () => import("../features/daily/EventsScreen.tsx"),
  "/duels/new": () => import("../features/duels/NewDuelScreen.tsx"),
  "/archive": () => import("../features/history/ArchiveScreen.tsx"),
  "/profile": () => import("../features/history/ProfileScreen.tsx"),
  "/practice": () => import("../features/practice/GamesScreen.tsx"),
  "/practice/link": () => import("../features/links/PasteScreen.tsx"),
  "/practice/link/:id": () => import("../features/links/LinkedScreen.tsx"),
  "/practice/:game": () => import("../features/practice/PracticeEntryScreen.tsx"),
  "/practice/:game/levels": () => import("../features/practice/LevelsScreen.tsx"),
  "/practice/:game/:level": () => import("../features/practice/PracticeScreen.tsx"),
  "/learn/:game": () => import("../features/learn/LearnScreen.tsx"),
  "/help": () => import("../features/learn/HelpScreen.tsx"),
  "/help/:game": () => import("../features/learn/HelpScreen.tsx"),
  "/help/:game/techniques/:technique": () => import("../features/learn/TechniqueScreen.tsx"),
  "/drills/:game/:technique": () => import("../features/learn/DrillScreen.tsx"),
  "/leagues": () => import("../features/leagues/LeaguesScreen.tsx"),
  "/leagues/:id": () => import("../features/leagues/LeagueScreen.tsx"),
  "/leagues/:id/manage": () => import("../features/leagues/ManageScreen.tsx"),
  "/leagues/:id/new-season": () => import("../features/leagues/seasons/SeasonFormScreen.tsx"),
  "/leagues/:id/seasons/:seasonId": () => import("../features/leagues/seasons/SeasonScreen.tsx"),
  "/leagues/:id/seasons/:seasonId/edit": () => import("../features/leagues/seasons/SeasonFormScreen.tsx"),
  "/join/:code": () => import("../features/leagues/JoinScreen.tsx"),
  "/account": () => import("../features/account/AccountScreen.tsx"),
  "/sign-in": () => import("../features/account/SignInScreen.tsx"),
  "/invite/:code": loadGate,
  "/transfer/:code": () => import("../features/account/TransferScreen.tsx"),
  "/races": () => import("../features/races/RacesScreen.tsx"),
  "/races/quick/:game": () => import("../features/races/QuickMatchScreen.tsx"),
  "/races/ratings/:game": () => import("../features/races/RatingsScreen.tsx"),
  "/races/match": () => import("../features/races/matches/PlanScreen.tsx"),
  "/races/history": () => import("../features/races/RaceHistoryScreen.tsx"),
  "/race/:code": () => import("../features/races/room/RoomScreen.tsx"),
  "/race/:code/replay": () => import("../features/races/RaceReplayScreen.tsx"),
  "/race/:code/review": () => import("../features/review/ReviewScreen.tsx"),
  "/race/:code/practice": () => import("../features/races/RacePracticeScreen.tsx"),
};

/** What stands for each `:name` of the pattern, or null if the path has another shape. */
export function matchPath(pattern: string, path: string): Params | null {
  const wanted = pattern.split("/").filter(Boolean);
  const given = path.split("/").filter(Boolean);
  if (wanted.length !== given.length) return null;
  const params: Params = {};
  for (const [index, part] of given.entries()) {
    const slot = wanted[index];
    if (slot?.startsWith(":")) params[slot.slice(1)] = part;
    else if (slot !== part) return null;
  }
  return params;
}
