import { type RunningServer, startServer } from "../server.ts";
import { readSettings } from "../settings.ts";
import { StartupError } from "../startup-error.ts";

/** Printed beside the log, not through it, so that the log never holds a token. */
function greeting({ url, database, newAdminToken }: RunningServer): string {
  const lines = [`Dawnboard is ready at ${url}`, `Database: ${database}`];
  if (newAdminToken) lines.push(`Admin token, shown only this once: ${newAdminToken}`);
  return `${lines.join("\n")}\n`;
}

function untilSignalled(): Promise<void> {
  // Not `once`: under npm, one Ctrl+C arrives twice, and the second must not cut the drain short.
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}

export async function serve(): Promise<void> {
  try {
    const server = await startServer({ settings: readSettings(process.env) });
    const signalled = untilSignalled();
    process.stdout.write(greeting(server));
    await signalled;
    await server.stop();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
  }
}
