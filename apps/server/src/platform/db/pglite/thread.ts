import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type Cluster, startCluster } from "./cluster.ts";
import { type Outcome, type Statement, Statements } from "./statements.ts";

export type Request = Statement | "close";

/** An error's own fields, such as its SQLSTATE, which would not cross between threads on the error itself. */
export interface Failure {
  message: string;
}

/** One for the start, and then one for each request, in order. A panic takes the place of all that are left. */
export type Reply = Outcome | { failure: Failure } | { panic: string };

const NOTHING: Outcome = { rows: [], command: undefined };

function failureOf(error: unknown): Reply {
  const fields = Object.entries(Object(error)).filter(([, value]) => typeof value === "string");
  return { failure: { ...Object.fromEntries(fields), message: String(Object(error).message ?? error) } };
}

async function serve(port: MessagePort, cluster: Cluster): Promise<void> {
  const reply = (message: Reply): void => port.postMessage(message);
  try {
    const pglite = await startCluster(cluster, (panic) => {
      reply({ panic });
      // This ends only the thread.
      process.exit(1);
    });
    const statements = new Statements(pglite);
    reply(NOTHING);
    for await (const [request] of on(port, "message") as AsyncIterable<[Request]>) {
      if (request === "close") break;
      reply(await statements.run(request).catch(failureOf));
    }
    await pglite.close();
    reply(NOTHING);
  } catch (error) {
    reply(failureOf(error));
  }
}

if (parentPort) void serve(parentPort, workerData);
