import "./article.css";
import { DIFFICULTIES, type GameId } from "@dawnboard/engine";
import type { ComponentChildren, VNode } from "preact";
import type { Topic } from "../games/guide.ts";
import { GAME_COVERS } from "../games/registry.ts";
import { commonText } from "../text/common.ts";
import { useLoad } from "../ui/use-load.ts";
import { Waiting } from "../ui/Waiting.tsx";
import { articleText } from "./article-text.ts";

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card help">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function topics(list: readonly Topic[]): VNode[] {
  return list.map(({ title, words, figure }) => (
    <div key={title} class="help-topic">
      <h3>{title}</h3>
      <p>{words}</p>
      {figure}
    </div>
  ));
}

function terms(list: readonly (readonly [string, string])[]): VNode {
  return <dl>{list.flatMap(([term, words]) => [<dt key={term}>{term}</dt>, <dd key={words}>{words}</dd>])}</dl>;
}

/** A game's whole help, for its page or for a dialog over the board. */
export function HelpArticle({ game }: { game: GameId }): VNode {
  const load = useLoad(() => Promise.all([GAME_COVERS[game].loadGuide(), GAME_COVERS[game].load()]));
  if (load.phase !== "ready") return <Waiting load={load} />;
  const [guide, { rules }] = load.value;
  const text = articleText();
  const help = guide.help();
  return (
    <>
      <Section title={text.rules}>{topics(help.rules)}</Section>
      <Section title={text.scoring}>
        <p>{text.costs()}</p>
        <p>{help.mistake}</p>
        <p>{text.time(help.pace, help.unit)}</p>
        <p>{text.race(rules.racePenaltyMs / 1000)}</p>
      </Section>
      <Section title={text.strategies}>{topics(help.strategies)}</Section>
      <Section title={text.slips}>{topics(help.slips)}</Section>
      <Section title={text.tiers}>
        {terms(DIFFICULTIES.map((tier) => [commonText().difficulty[tier], help.tiers[tier]]))}
        <p>{text.week}</p>
      </Section>
      <Section title={text.keys}>{terms(help.keys)}</Section>
      <Section title={text.origin}>
        <p>{help.origin}</p>
      </Section>
    </>
  );
}
