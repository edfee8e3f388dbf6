// A set of digits is nine bits, the lowest for 1.

export const ALL_DIGITS = 0b111_111_111;
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function setOf(digit: number): number {
  return 1 << (digit - 1);
}

export function digitsIn(set: number): number[] {
  return DIGITS.filter((digit) => set & setOf(digit));
}

/** The digit of a set of one. */
export function highestDigit(set: number): number {
  return 32 - Math.clz32(set);
}

/** The place, from 0, of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** True of the empty set too. */
export function isSingle(set: number): boolean {
  return (set & (set - 1)) === 0;
}

export function sizeOf(set: number): number {
  const pairs = set - ((set >> 1) & 0x55);
  const nibbles = (pairs & 0x133) + ((pairs >> 2) & 0x33);
  return (nibbles & 15) + ((nibbles >> 4) & 15) + (nibbles >> 8);
}
