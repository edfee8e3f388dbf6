/** Spreads every bit of a word over the whole word (the MurmurHash3 finaliser). */
function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function hashLane(seed: string, lane: number): number {
  let hash = avalanche(Math.imul(lane, 0x9e3779b9));
  for (let i = 0; i < seed.length; i++) hash = avalanche((hash + lane) ^ seed.charCodeAt(i));
  return hash;
}

/**
 * A seeded stream (sfc32) in 32-bit integer arithmetic, so every platform draws the same numbers.
 * Levels depend on each draw: changing anything here changes released boards.
 */
export class Random {
  private readonly words: Int32Array;

  constructor(seed: string) {
    this.words = Int32Array.of(hashLane(seed, 1), hashLane(seed, 2), hashLane(seed, 3), hashLane(seed, 4));
    for (let i = 0; i < 12; i++) this.signedWord();
  }

  /** A whole number from 0 to 2^32 − 1. */
  word(): number {
    return this.signedWord() >>> 0;
  }

  /** Signed, because JavaScript engines must box a number past 2^31. */
  private signedWord(): number {
    const words = this.words;
    const b = words[1]!;
    const c = words[2]!;
    const drawn = (words[0]! + b + words[3]!) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + drawn;
    words[3] = words[3]! + 1;
    return drawn;
  }

  /** A whole number from 0 to `bound` − 1, for a bound up to 2^16: word × bound ÷ 2^32, worked in halves. */
  below(bound: number): number {
    const drawn = this.signedWord();
    return ((drawn >>> 16) * bound + (((drawn & 0xffff) * bound) >>> 16)) >>> 16;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)]!;
  }

  /** Shuffles in place and returns the same list. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const swapped = items[i];
      items[i] = items[j];
      items[j] = swapped;
    }
    return items;
  }
}
