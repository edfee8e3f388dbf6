import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Whole words that people and places are really called, and that the rules below would refuse. */
const REAL_NAMES = new Set(
  "bich cocker cumming cummings dick dicker dicks dyke dykes fuk hooker negro nigar phuc phuk scunthorpe semen".split(
    " ",
  ),
);
/** Refused even inside a word. Other terms are not, since no list could hold every Hancock, Yamashita and Analía. */
const NEVER_INNOCENT = /fuck|nigg(er|a\b)|faggot|cunt|bitch|whore|asshole|blowjob|dildo/;
/** What may stand before and after any other term while the word is still an insult. */
const RUDE_START = /^(|big|bull|dumb|fat|jack|mother|my|x+)$/;
const RUDE_END = /^(|e?s|[a-z]?(ed|ers?|ing?|y)|bag|face|heads?|holes?|lord|suckers?|x+)$/;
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
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  const closedUp = plain.replace(/(?<=(?:^|[\s._-])\p{L})[\s._-]+(?=\p{L}(?:$|[\s._-]))/gu, "");
  return [plain, closedUp, plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")]
    .flatMap((reading) => reading.toLowerCase().split(/[^\p{L}\d@$!*]+/u))
    .map((word) => word.replace(/^[\d!*]+|[\d!*]+$/g, ""))
    .some((word) => !REAL_NAMES.has(word) && isRudeWord(word));
}
