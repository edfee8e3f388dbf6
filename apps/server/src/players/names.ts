import { randomInt } from "node:crypto";
import { NAME_LENGTH } from "@dawnboard/protocol";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import unhomoglyph from "unhomoglyph";
import { ApiError } from "../platform/http/api-error.ts";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Whole words that people and places are really called, and that the rules below would refuse. */
const REAL_NAMES = new Set(
  "bich cocker cumming cummings dick dicker dicks dyke dykes fuk hooker negro nigar phuc phuk scunthorpe semen".split(
    " ",
  ),
);
/** Everyday words and phrases, mostly French, that are rude only when read as English or without their accents. */
const EVERYDAY =
  /(?<!\p{L})((en|de|du|le|un|sans|mon|petit|gros|grand)[\s._-]*retards?|râp[eé]e?s?|rapée?s?|annales|assy|dicky|spicy|cocky|booby|tit[ei]rs?|pussy ?(cat|willow))(?!\p{L})/giu;
/** Refused even inside a word. Other terms are not, since no list could hold every Hancock, Yamashita and Analía. */
const NEVER_INNOCENT = /fuck|nigg(er|a\b)|faggot|cunt|bitch|whore|asshole|wankin|blowjob|dildo/;
/** What may stand before and after any other term while the word is still an insult. */
const RUDE_START = /^(|big|bull|dumb|fat|jack|mother|my|x+)$/;
const RUDE_END = /^(|e?s|[a-z]?(ed|ers?|ing|y)|[kpt]in|bag|face|heads?|holes?|lord|suckers?|x+)$/;
/** Words that the library's English list lacks. */
const ALSO_REFUSED = /^(connard|connasse|couille|encule|hitler|merde|nazi|negre|putain|pute|salaud|salope)e?s?$/;

function isRudeWord(word: string): boolean {
  if (ALSO_REFUSED.test(word)) return true;
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const [start, end] = [word.slice(0, startIndex), word.slice(endIndex + 1)];
    return NEVER_INNOCENT.test(word) || (RUDE_START.test(start) && RUDE_END.test(end));
  });
}

/** Reads the name as its words, as the parts of a CamelCase word, and with spaced-out letters closed up. */
export function isProfane(name: string): boolean {
  const plain = name
    .normalize("NFC")
    .replace(EVERYDAY, " ")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  const closedUp = plain.replace(/(?<=(?:^|[\s._-])\p{L})[\s._-]+(?=\p{L}(?:$|[\s._-]))/gu, "");
  return [plain, closedUp, plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")]
    .flatMap((reading) => reading.toLowerCase().split(/[^\p{L}\d@$!*]+/u))
    .map((word) => word.replace(/^[\d!*]+|[\d!*]+$/g, ""))
    .some((word) => !REAL_NAMES.has(word) && isRudeWord(word));
}

export interface NameKeys {
  nameKey: string;
  capitalsKey: string;
}

export interface Name extends NameKeys {
  name: string;
}

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Joiners and variation selectors shape Persian, Indic scripts and emoji, so they stay in the name as shown. */
const SHAPING = /\p{Join_Control}|\p{Variation_Selector}/u;

function skeleton(text: string): string {
  return unhomoglyph(text.normalize("NFD")).normalize("NFD");
}

/**
 * The same for names that differ only in case, spacing, invisible characters or look-alike letters (Unicode's
 * confusables table), and for a few more, which `looksLike` tells apart. Keys are stored, so a change here needs a migration.
 */
function lookAlikeKey(name: string): string {
  const visible = name.normalize("NFKC").replace(INVISIBLE, "").replace(/\s/g, "");
  // Capitals are mapped first, since Cyrillic Н looks like H while н looks nothing like h.
  // Capital I passes for l, and case does not count, so i must match l too.
  return skeleton(skeleton(visible).toLowerCase()).toLowerCase().replaceAll("i", "l");
}

/** Two keys, because outside Latin a letter and its capital can resemble different things. Takes any text. */
export function keysOf(typed: string): NameKeys {
  const name = typed.replace(new RegExp(UNPRINTABLE, "gu"), "");
  return { nameKey: lookAlikeKey(name), capitalsKey: lookAlikeKey(name.toUpperCase()) };
}

/** Which letter stands behind each l of a name's key: i, I, l, L, or ? for what could pass for any, such as 1. */
function strokesOf(name: string): string {
  return [...name.normalize("NFKC").normalize("NFD")]
    .map((character) => {
      const shape = skeleton(character);
      const isCapitalI = shape === "l" && /\p{Lu}/u.test(character);
      const stroke = isCapitalI ? "I" : shape === "i" || shape === "L" || character === "l" ? shape : "?";
      return stroke.repeat(lookAlikeKey(character).split("l").length - 1);
    })
    .join("");
}

/** Neither one letter in two cases, nor one shape. */
const DISTINCT_STROKES = new Set(["il", "li", "iL", "Li", "IL", "LI"]);

/** For two names that share a key. No key could say this: Ian passes for lan, and lan for Lan, but Ian not for Lan. */
export function looksLike(name: string, other: string): boolean {
  const [ours, theirs] = [strokesOf(name), strokesOf(other)];
  return ours.length !== theirs.length || ![...ours].some((stroke, nth) => DISTINCT_STROKES.has(stroke + theirs[nth]));
}

function invalid(cause: string): ApiError {
  return new ApiError("invalid-name", `A name ${cause}.`);
}

/** Tidies a wanted name, or refuses it. */
export function readName(wanted: string): Name {
  if (UNPRINTABLE.test(wanted)) throw invalid("cannot hold control or private-use characters");
  const name = wanted
    .replace(INVISIBLE, (character) => (SHAPING.test(character) ? character : ""))
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
  const { min, max } = NAME_LENGTH;
  const visible = name.replace(INVISIBLE, "").trim();
  if ([...visible].length < min || [...name].length > max) throw invalid(`has ${min} to ${max} characters`);
  if (/^\p{M}|\p{M}{5}/u.test(visible)) throw invalid("cannot start with an accent or pile accents on one letter");
  if (isProfane(name)) throw new ApiError("obscene-name", "A name cannot hold an obscenity or a slur.");
  return { name, ...keysOf(name) };
}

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
export function guestName(takenSoFar: number): Name {
  const words = `${pick(COLOURS)} ${pick(CREATURES)}`;
  const digits = Math.min(takenSoFar, MOST_DIGITS);
  const name = digits === 0 ? words : `${words} ${randomInt(2, 10 ** digits)}`;
  return { name, ...keysOf(name) };
}
