import { expect, onTestFinished, test } from "vitest";
import { EXCHANGES } from "../../apps/server/src/oidc/routes.ts";
import { OIDC_CLIENT, startProvider } from "../support/site.ts";
import { serverForTest } from "../support/suite-server.ts";

test("behind a stalled identity provider, the sign-in that passes the bound is sent back at once", async () => {
  const provider = await startProvider();
  onTestFinished(provider.stop);
  const { url } = await serverForTest({ database: "postgres", env: { ...OIDC_CLIENT, OIDC_ISSUER: provider.issuer } });
  await provider.serve(url);
  const begun = await fetch(`${url}/api/v1/session/oidc`, { redirect: "manual" });
  const state = new URL(begun.headers.get("location")).searchParams.get("state");
  const headers = { cookie: begun.headers.get("set-cookie").split(";")[0] };
  const callback = `${url}/api/v1/session/oidc/callback?${new URLSearchParams({ state, code: "old", iss: provider.issuer })}`;
  const finish = async () => {
    const reply = await fetch(callback, { headers, redirect: "manual" });
    return new URL(reply.headers.get("location"), url).searchParams.get("problem");
  };

  const resume = provider.stall();
  const problems = Array.from({ length: EXCHANGES.atOnce + EXCHANGES.waiting + 1 }, finish);
  expect(await Promise.race(problems)).toBe("busy");
  resume();
  expect((await Promise.all(problems)).filter((problem) => problem !== "provider-failed")).toEqual(["busy"]);
});
