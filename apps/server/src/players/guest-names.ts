import { randomInt } from "node:crypto";

// Colours and creatures whose names are the same, or nearly, in English and French.
export const COLOURS =
  "Amber Azur Bronze Cobalt Coral Cyan Indigo Jade Lilac Magenta Mauve Ocre Olive Onyx Opal Orange Rose Ruby Safran Sepia Sienna Topaz Turquoise Violet".split(
    " ",
  );
export const CREATURES =
  "Albatros Alpaca Bison Caribou Cobra Colibri Condor Coyote Dingo Gazelle Gecko Ibis Impala Jaguar Kiwi Koala Lama Lion Lynx Narval Ocelot Okapi Orca Panda Pelican Puma Tapir Toucan Wombat Yak".split(
    " ",
  );
const MOST_DIGITS = 5;

function pick(words: string[]): string | undefined {
  return words[randomInt(words.length)];
}

/** A friendly name. Each one found taken adds a digit to the next, so a full server still finds one in a few tries. */
export function guestName(takenSoFar: number): string {
  const name = `${pick(COLOURS)} ${pick(CREATURES)}`;
  const digits = Math.min(takenSoFar, MOST_DIGITS);
  return digits === 0 ? name : `${name} ${randomInt(2, 10 ** digits)}`;
}
