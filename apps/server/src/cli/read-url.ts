import { ErrorReply } from "@dawnboard/protocol";
import { InputError } from "./input-error.ts";

async function refusalOf(response: Response): Promise<string> {
  const reply = ErrorReply.safeParse(await response.json().catch(() => null));
  return `the server answered ${response.status}${reply.success ? `: ${reply.data.error.message}` : ""}`;
}

/** The bytes at an address, fetched no faster than they are taken. */
export async function* readUrl(url: string): AsyncGenerator<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(await refusalOf(response));
    if (response.body) yield* response.body;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const cause = error.cause instanceof Error && error.cause.message ? error.cause : error;
    throw new InputError(`cannot read ${JSON.stringify(url)}: ${cause.message}`);
  }
}
