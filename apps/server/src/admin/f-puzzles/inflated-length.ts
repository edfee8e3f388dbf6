const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const [NEW_BYTE, NEW_WIDE_CHARACTER, END] = [0, 1, 2];

/**
 * How long lz-string's Base64 would be once inflated, counted no further than `most`, or null if it is damaged.
 * The library has no limit of its own, and a link of a few kilobytes can stand for gigabytes. Each code names an
 * earlier phrase and defines a new one a character longer, so lengths can be followed without building any text.
 */
export function inflatedLength(data: string, most: number): number | null {
  let bit = 0;
  const read = (width: number): number => {
    let value = 0;
    for (let place = 0; place < width; place++, bit++) {
      value |= ((BASE64.indexOf(data[Math.floor(bit / 6)] ?? "A") >> (5 - (bit % 6))) & 1) << place;
    }
    return value;
  };
  const lengths = [0, 0, 0];
  let total = 0;
  for (let previous = 0; bit < data.length * 6; ) {
    const code = read(32 - Math.clz32(lengths.length));
    if (code === END || total > most) return total;
    const isLiteral = code === NEW_BYTE || code === NEW_WIDE_CHARACTER;
    if (isLiteral) {
      read(code === NEW_BYTE ? 8 : 16);
      lengths.push(1);
    }
    if (previous > 0) lengths.push(previous + 1);
    const length = isLiteral ? 1 : lengths[code];
    if (length === undefined) return null;
    total += length;
    previous = length;
  }
  return null;
}
