import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Turns } from "./turns.ts";

/** Each job lasts until it is ended by its name, whose first letter is its key. */
function queue(bounds: { atOnce: number; inAll: number; aKey: number }) {
  const turns = new Turns(bounds, "jobs");
  const running = new Map<string, (outcome: unknown) => void>();
  return {
    take: (name: string) => turns.take(name.charAt(0), () => new Promise((end) => running.set(name, end))),
    running: () => setImmediate().then(() => [...running.keys()]),
    end(name: string, outcome?: unknown) {
      running.get(name)?.(outcome);
      running.delete(name);
    },
  };
}

test("work that shares a key takes one place, and goes on after a failure", async () => {
  const { take, running, end } = queue({ atOnce: 2, inAll: 9, aKey: 9 });
  const [first] = ["a1", "a2", "b1", "c1"].map(take);
  expect(await running()).toEqual(["a1", "b1"]);
  end("a1", Promise.reject(new Error("its own fault")));
  await expect(first).rejects.toThrow("its own fault");
  expect(await running()).toEqual(["b1", "c1"]);
  end("b1");
  expect(await running()).toEqual(["c1", "a2"]);
});

test("what passes either bound is refused without waiting, until there is room again", async () => {
  const { take, running, end } = queue({ atOnce: 1, inAll: 3, aKey: 2 });
  for (const name of ["a1", "a2"]) void take(name);
  await expect(take("a3")).rejects.toMatchObject({ status: 503, retryAfterSeconds: 2 });
  void take("b1");
  await expect(take("c1")).rejects.toThrow("too many jobs are waiting");
  for (const name of ["a1", "b1", "a2"]) {
    expect(await running()).toEqual([name]);
    end(name);
  }
  void take("a4");
  expect(await running()).toEqual(["a4"]);
});
