import { DIFFICULTIES } from "@dawnboard/engine";
import type { NewDuelRequest } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GameChoice } from "../../games/GameChoice.tsx";
import { leadingGame } from "../../games/order.ts";
import { GAME_COVERS } from "../../games/registry.ts";
import { api } from "../../lib/api.ts";
import { commonText } from "../../lib/common-text.ts";
import { isAboutName } from "../../lib/failure.ts";
import { catalogue } from "../../lib/language.ts";
import { navigate } from "../../lib/router.ts";
import { ensurePlayer, player } from "../../lib/session.ts";
import { useAction } from "../../lib/tasks.ts";
import { Choice } from "../../ui/fields.tsx";
import { Page, PageHeading } from "../../ui/Page.tsx";
import { FailureNote } from "../../ui/Waiting.tsx";
import { NameButton, NewNameField } from "../account/index.ts";
import { duelText } from "./DuelList.tsx";

const newDuelText = catalogue({
  en: {
    eyebrow: "Same board, any time",
    difficulty: "Difficulty",
    name: "Your name, as your friends will see it",
    as: "Your friends will see you as",
    create: "Create the duel",
    clock: "Your clock starts only when you press Start, on the next screen.",
  },
  fr: {
    eyebrow: "Même grille, chacun son heure",
    difficulty: "Difficulté",
    name: "Votre nom, tel que vos amis le verront",
    as: "Vos amis vous verront sous le nom",
    create: "Créer le duel",
    clock: "Votre chrono ne démarre qu’à l’écran suivant, avec Commencer.",
  },
});

export default function NewDuelScreen(): VNode {
  const text = newDuelText();
  const { challenge: title, pitch } = duelText();
  const [wanted, setWanted] = useState<NewDuelRequest>({ game: leadingGame(), difficulty: "medium" });
  const [name, setName] = useState("");
  const creating = useAction(async () => {
    await ensurePlayer(name);
    // Going back must not lead to a form that would make a second one.
    navigate(`/challenges/${(await api.post("/duels", { body: wanted })).id}`, { replace: true });
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    creating.run();
  };
  const { Emblem } = GAME_COVERS[wanted.game];
  return (
    <Page title={title}>
      <PageHeading eyebrow={text.eyebrow} title={title} />
      <form class="card form new-duel" onSubmit={submit}>
        <header>
          <Emblem />
          <p>{pitch}</p>
        </header>
        <GameChoice game={wanted.game} onChoose={(game) => setWanted({ ...wanted, game })} />
        <Choice
          label={text.difficulty}
          options={DIFFICULTIES}
          chosen={wanted.difficulty}
          nameOf={(difficulty) => commonText().difficulty[difficulty]}
          onChoose={(difficulty) => setWanted({ ...wanted, difficulty })}
        />
        {!player.value && (
          <NewNameField label={text.name} value={name} isInvalid={isAboutName(creating.failure)} onInput={setName} />
        )}
        <FailureNote failure={creating.failure} />
        <button type="submit" class="button button-main" aria-disabled={creating.isRunning}>
          {text.create}
        </button>
        <p class="small-print">{text.clock}</p>
      </form>
      {player.value && (
        <div class="new-duel-name small-print">
          {text.as}
          <NameButton>
            <bdi>{player.value.name}</bdi>
          </NameButton>
        </div>
      )}
    </Page>
  );
}
