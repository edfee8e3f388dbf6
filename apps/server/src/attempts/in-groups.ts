/** More than one, so that a slow statement does not hold everyone up. Few, so that groups form under load. */
const MOST_RUNNING = 2;
const LARGEST_GROUP = 100;

interface Call<Item, Outcome> {
  item: Item;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/**
 * Lets calls that come together share one statement. None waits for company: a group is whatever has gathered by the
 * time that it can run. `run` gives an outcome for each item, in order, and its failure is every caller's.
 */
export function inGroups<Item, Outcome>(run: (items: Item[]) => Promise<Outcome[]>): (item: Item) => Promise<Outcome> {
  const waiting: Call<Item, Outcome>[] = [];
  let running = 0;
  let isPlanned = false;

  const settle = async (group: Call<Item, Outcome>[]): Promise<void> => {
    running++;
    try {
      const outcomes = await run(group.map(({ item }) => item));
      for (const [index, { resolve }] of group.entries()) resolve(outcomes[index] as Outcome);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
    running--;
    plan();
  };

  const plan = (): void => {
    if (isPlanned || waiting.length === 0) return;
    isPlanned = true;
    // After the other sockets that are ready in this turn of the event loop have been read.
    setImmediate(() => {
      isPlanned = false;
      while (running < MOST_RUNNING && waiting.length > 0) void settle(waiting.splice(0, LARGEST_GROUP));
    });
  };

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      plan();
    });
}
