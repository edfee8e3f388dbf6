import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { matchPath } from "../../../apps/web/src/app/routes.ts";
import { type Guest, newGuest } from "../guest.ts";
import { ADMIN_TOKEN } from "../settings.ts";
import { Audit, IN_FRENCH } from "./audit.ts";
import { type BrowserSuite, inChromium } from "./suite-browser.ts";

interface AuditSuite extends BrowserSuite {
  open(guest?: Guest): Promise<Audit>;
  /** Someone whose name is as wide as a name can be. */
  wideGuest(): Promise<Guest>;
}

/** Read, not imported, which would bring every screen into the tests' type check. */
export async function pageRoutes(): Promise<string[]> {
  const tables = ["app", "admin"].map(
    (folder) => new URL(`../../../apps/web/src/${folder}/routes.ts`, import.meta.url),
  );
  const source = (await Promise.all(tables.map((table) => readFile(table, "utf8")))).join("");
  const routes = source.match(/(?<=^ {2}")\/[^"]*(?=":)/gm) ?? [];
  expect(routes).toHaveLength(source.split("import(").length - 1);
  return routes;
}

/** A suite that answers for the routes that it claims. `routes.test.ts` sees that each route is claimed. */
export function auditScreens(claims: string[], declare: (suite: AuditSuite) => void): void {
  inChromium(
    "screens meet WCAG 2.2 AA, keep their meaning in forced colours, and fit 320 px in French with large text",
    (suite) => {
      const paths = new Set<string>();
      let named = 0;
      declare({
        ...suite,
        open: async (guest) => Audit.open(await suite.newDevice(IN_FRENCH), paths, guest),
        wideGuest: () => newGuest(suite.server.url, "M".repeat(named++).padEnd(24, "W")),
      });

      test("the tests above visit every route that they claim", async () => {
        const routes = await pageRoutes();
        const audited = [...paths].map((path) => routes.find((route) => matchPath(route, path)));
        expect(routes.filter((route) => claims.includes(route) && !audited.includes(route))).toEqual([]);
      });
    },
    { ADMIN_TOKEN, MIN_MS_PER_MOVE: "300" },
  );
}
