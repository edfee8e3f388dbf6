import { type Difficulty, type GameId, LADDER } from "@dawnboard/engine";
import type { VNode } from "preact";
import { dealtPath } from "../../practice/deal.ts";
import { bestScores, levelName } from "../../practice/saved-games.ts";
import { practiceText } from "../../practice/text.ts";
import { navigate } from "../../routing/location.ts";
import { commonText } from "../../text/common.ts";

/** One difficulty's part of the ladder, with the best score on each level. */
export function Tier({ game, difficulty }: { game: GameId; difficulty: Difficulty }): VNode {
  const { first, last } = LADDER[difficulty];
  const levels = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const deal = (): void => navigate(dealtPath(game, difficulty));
  return (
    <section class="card tier">
      <header>
        <h2>{commonText().difficulty[difficulty]}</h2>
        <button type="button" class="button" onClick={deal}>
          {practiceText().deal}
        </button>
      </header>
      <ol class="figures">
        {levels.map((level) => {
          const best = bestScores.read(levelName(game, level));
          const label = practiceText().level(level) + (best ? `, ${commonText().points(best)}` : "");
          return (
            <li key={level}>
              <a href={`/practice/${game}/${level}`} aria-label={label}>
                {level}
                {best && <small>{best}</small>}
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
