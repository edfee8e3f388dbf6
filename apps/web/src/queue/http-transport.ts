import { request } from "../api/request.ts";
import type { MoveTransport } from "./transport.ts";

export function httpTransport(attemptId: string): MoveTransport {
  const path = `/attempts/${encodeURIComponent(attemptId)}`;
  return {
    send: (from, moves) => request("POST", `${path}/moves`, { from, moves }),
    fetchAttempt: () => request("GET", path),
  };
}
