import { existsSync } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { HttpEnv } from "./route.ts";

const PAGE_HEADERS = secureHeaders({
  // Whether a host is HTTPS for good is for whoever runs its TLS to say.
  strictTransportSecurity: false,
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'self'"],
  },
});

/** Serves the built web app. An address that names no file gets the page, whose router reads it. */
export function serveWebApp(app: Hono<HttpEnv>, root: string): void {
  if (!existsSync(root)) return;
  const page = serveStatic<HttpEnv>({ root, path: "index.html", precompressed: true });
  app.get("*", PAGE_HEADERS, async (http, next) => {
    await next();
    const isHashed = http.res.ok && http.req.path.startsWith("/assets/");
    http.header("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
  });
  app.get("*", serveStatic({ root, precompressed: true }));
  app.get("*", (http, next) => (/^\/assets\/|\.\w+$/.test(http.req.path) ? next() : page(http, next)));
}
