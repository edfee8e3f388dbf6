import { type ErrorReply, SERVER_TIME_HEADER } from "@dawnboard/protocol";
import { serverClock } from "../clock/server-clock.ts";
import { Failure } from "./failure.ts";

/** A request on a dead connection would otherwise hold up the move queue for minutes. */
const TIMEOUT_MS = 15_000;

async function exchange(method: string, path: string, body?: object): Promise<{ response: Response; json: unknown }> {
  const sentAt = performance.now();
  const response = await fetch(`/api/v1${path}`, {
    method,
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
  });
  const stamp = Date.parse(response.headers.get(SERVER_TIME_HEADER) ?? "");
  if (!Number.isNaN(stamp)) serverClock.observe(stamp, performance.now() - sentAt);
  return { response, json: response.status === 204 ? null : await response.json() };
}

/** Calls the API. Rejects only with a `Failure`. */
export async function request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  // A reply that is not our JSON comes from a proxy or a captive portal, so it counts as no reply.
  const { response, json } = await exchange(method, path, body).catch(() => {
    throw new Failure("unreachable");
  });
  if (response.ok) return json as Reply;
  const error = (json as Partial<ErrorReply> | null)?.error;
  const retryAfterMs = 1000 * (Number(response.headers.get("retry-after")) || 0);
  throw new Failure(error?.code ?? "unreachable", { index: error?.index, retryAfterMs });
}
