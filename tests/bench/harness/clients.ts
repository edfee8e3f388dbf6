import { setTimeout as sleep } from "node:timers/promises";

/** Calls the API for a benchmark's setting up. Anything but success is an error. */
export async function post<Reply>(url: string, path: string, json: unknown, token?: string): Promise<Reply> {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(json),
  });
  if (!response.ok) throw new Error(`POST ${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** Does `work` `count` times, `atOnce` at a time. */
export async function repeat<Made>(
  count: number,
  atOnce: number,
  work: (nth: number) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    for (let nth = next++; nth < count; nth = next++) made[nth] = await work(nth);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return made;
}

export async function until(what: string, isSo: () => boolean, patienceMs = 30_000): Promise<void> {
  const deadline = performance.now() + patienceMs;
  while (!isSo()) {
    if (performance.now() > deadline) throw new Error(`Waited ${patienceMs / 1000} s in vain until ${what}.`);
    await sleep(5);
  }
}

/** Acts at an even pace, whether or not the server keeps up, so that a slow one is not spared any load. */
export async function atPace(count: number, gapMs: number, act: (nth: number) => void): Promise<void> {
  const start = performance.now();
  for (let nth = 0; nth < count; nth++) {
    const wait = start + nth * gapMs - performance.now();
    if (wait > 0) await sleep(wait);
    act(nth);
  }
}
