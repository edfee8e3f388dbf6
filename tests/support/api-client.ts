import { type Challenge, DailyReply, type ErrorDetail, ErrorReply, LeaderboardReply } from "@dawnboard/protocol";
import { expect } from "vitest";
import type { z } from "zod";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** Undefined unless the reply is JSON. */
  body: unknown;
}

export interface RequestOptions {
  json?: unknown;
  /** Sent as it is, but labelled as JSON. */
  raw?: RequestInit["body"];
  headers?: Record<string, string>;
}

/** The body, once it is known to have this status, to fit the schema, and to hold no field beyond it. */
export function bodyOf<Body>(reply: Reply, schema: z.ZodType<Body>, status = 200): Body {
  expect(reply.status, reply.text).toBe(status);
  const body = schema.parse(reply.body);
  expect(reply.body).toEqual(body);
  return body;
}

export function errorOf(reply: Reply, status: number): ErrorDetail {
  return bodyOf(reply, ErrorReply, status).error;
}

/** Calls the API over HTTP, with a bearer token if it has one. Paths are those under /api/v1. */
export class ApiClient {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  async request(method: string, path: string, { json, raw, headers }: RequestOptions = {}): Promise<Reply> {
    const body = raw ?? JSON.stringify(json);
    const response = await fetch(new URL(`/api/v1${path}`, this.url), {
      method,
      body,
      duplex: "half",
      headers: {
        ...(body !== undefined && { "content-type": "application/json" }),
        ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  get(path: string): Promise<Reply> {
    return this.request("GET", path);
  }

  post(path: string, json?: unknown): Promise<Reply> {
    return this.request("POST", path, { json });
  }

  async daily(): Promise<DailyReply> {
    return bodyOf(await this.get("/daily"), DailyReply);
  }

  async todaysChallenge(game = "onda"): Promise<Challenge> {
    const challenge = (await this.daily()).challenges.find((each) => each.game === game);
    if (!challenge) throw new Error(`Today has no ${game} challenge.`);
    return challenge;
  }

  async leaderboard(challengeId: string, query: Record<string, string | number> = {}): Promise<LeaderboardReply> {
    const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
    return bodyOf(await this.get(`/challenges/${challengeId}/leaderboard?${search}`), LeaderboardReply);
  }
}
