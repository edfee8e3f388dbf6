import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { NewInvitationReply, SiteReply } from "@dawnboard/protocol";
import { Admin } from "./admin.ts";
import { bodyOf } from "./api-client.ts";

/** A PNG of 192 pixels a side. */
export const LOGO = readFileSync(new URL("../../apps/web/public/icons/192.png", import.meta.url));

export async function changeSite(url: string, json: object): Promise<SiteReply> {
  return bodyOf(await new Admin(url).request("PATCH", "/admin/site", { json }), SiteReply);
}

export async function invite(url: string, json: object = {}): Promise<NewInvitationReply> {
  return bodyOf(await new Admin(url).post("/admin/invitations", json), NewInvitationReply, 201);
}

export const OIDC_CLIENT = { OIDC_CLIENT_ID: "dawnboard", OIDC_CLIENT_SECRET: "a secret of the provider's" };

/**
 * A real provider, oidc-provider, which insists on PKCE. Any login is an account with that email address, verified
 * unless it begins with "unverified". It takes its port first, since the site must know that before it has its own.
 */
export async function startProvider(): Promise<{
  issuer: string;
  serve(siteUrl: string): Promise<void>;
  /** Makes exchanges of codes wait, until the function that it gives is called. */
  stall(): () => void;
  stop(): void;
}> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  let stalled: Promise<void> | undefined;
  const stall = (): (() => void) => {
    let resume = (): void => {};
    stalled = new Promise((resolve) => {
      resume = resolve;
    });
    return resume;
  };
  const serve = async (siteUrl: string): Promise<void> => {
    const { default: Provider } = await import("oidc-provider");
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: OIDC_CLIENT.OIDC_CLIENT_ID,
          client_secret: OIDC_CLIENT.OIDC_CLIENT_SECRET,
          redirect_uris: [`${siteUrl}/api/v1/session/oidc/callback`],
        },
      ],
      pkce: { required: () => true },
      claims: { email: ["email", "email_verified"], profile: ["name"] },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ sub, email: sub, email_verified: !sub.startsWith("unverified"), name: sub.split("@")[0] }),
      }),
    });
    provider.use(async (context, next) => {
      if (context.path === "/token") await stalled;
      await next();
    });
    // Its own pages name a font on another host, which a test must not fetch.
    provider.use(async (context, next) => {
      await next();
      if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, "");
    });
    server.on("request", provider.callback());
  };
  return { issuer, serve, stall, stop: () => server.close().closeAllConnections() };
}
