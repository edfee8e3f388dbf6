import fc from "fast-check";

/** `FUZZ_SEED` and `FUZZ_SCALE` make a longer search, elsewhere. */
export function runs(count: number): { seed: number; numRuns: number } {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: count * Number(process.env.FUZZ_SCALE ?? 1) };
}

const ODD_NUMBERS = [0, -1, 0.5, 81, 5001, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e308];
const ODD_DATES = ["0000-01-01T00:00:00.000Z", "9999-12-31T23:59:59.999Z", "2031-02-30", "0000-01-01", "9999-12-31"];
const ODD_WORDS = ["", "\0", "a\0b", "\ud800", "__proto__", "constructor", "'", '"', "%", "\\", "9".repeat(400)];

export const oddText: fc.Arbitrary<string> = fc.oneof(
  fc.constantFrom(...ODD_WORDS, ...ODD_DATES, ...ODD_NUMBERS.map(String)),
  fc.string({ unit: "binary" }),
);

const oddValue = fc.oneof(
  fc.constantFrom(...ODD_NUMBERS),
  fc.integer({ min: 0, max: 90 }),
  oddText,
  fc.constantFrom(undefined, null, true, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

function replaced(value: unknown, [key, ...rest]: string[], odd: unknown): unknown {
  if (key === undefined) return odd;
  const copy = Array.isArray(value) ? [...value] : { ...(value as object) };
  return Object.assign(copy, { [key]: replaced(Reflect.get(copy, key), rest, odd) });
}

/** One of these sound values with a single part replaced or removed, which gets further into a parser than noise does. */
export function damagedJson(...samples: object[]): fc.Arbitrary<unknown> {
  return fc.oneof(
    ...samples.map((sample) =>
      fc.tuple(fc.constantFrom(...pathsIn(sample)), oddValue).map(([path, odd]) => replaced(sample, path, odd)),
    ),
  );
}

/** These bytes with a stretch overwritten, or cut short. */
export function damagedBytes(sample: Buffer): fc.Arbitrary<Buffer> {
  const place = fc.noBias(fc.nat(sample.length - 1));
  const patch = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    oddText.map((text) => Buffer.from(text)),
  );
  return fc.oneof(
    place.map((end) => sample.subarray(0, end)),
    fc
      .tuple(place, fc.nat(8), patch)
      .map(([at, length, bytes]) => Buffer.concat([sample.subarray(0, at), bytes, sample.subarray(at + length)])),
  );
}
