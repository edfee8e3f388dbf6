import type { IncomingMessage } from "node:http";
import Bowser from "bowser";

const HEADER_LENGTH = 300;
const NAME_LENGTH = 60;

/** The browser and its system, which is all that is kept of a User-Agent. */
export function deviceNameOf({ headers }: IncomingMessage): string | null {
  const agent = headers["user-agent"]?.slice(0, HEADER_LENGTH);
  if (!agent) return null;
  const parser = Bowser.getParser(agent, true);
  return [parser.getBrowserName(), parser.getOSName()].filter(Boolean).join(" · ").slice(0, NAME_LENGTH) || null;
}
