export { countAll, countUpTo, linesFromMiddle } from "./bucket-queries.ts";
export { BusyBoards } from "./busy-boards.ts";
export { Cursors, Leaderboards, periodLeaderboard, spanOf } from "./leaderboards.ts";
export { Ranker } from "./ranker.ts";
export { leaderboardRoutes } from "./routes.ts";
