import { GAME_IDS, type GameId } from "@dawnboard/engine";
import { type BoardPreview, type SeededChallenge, TITLE_LENGTH } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { gameName } from "../../games/registry.ts";
import { navigate } from "../../routing/location.ts";
import { Choice } from "../../ui/Choice.tsx";
import { dayPath } from "../calendar/api.ts";
import { TextField } from "../challenge/TextField.tsx";
import { reportText } from "../challenge/text.ts";
import { BoardEditor } from "../editors/BoardEditor.tsx";
import { Refusal } from "../Refusal.tsx";
import { adminRequest } from "../request.ts";
import { useAdminAction } from "../use-admin-action.ts";
import { type Draft, newDraft, sourceOf, waysOf } from "./draft.ts";
import { closesTooSoon, EventTimes } from "./EventTimes.tsx";
import { Preview } from "./Preview.tsx";
import { SourceFields } from "./SourceFields.tsx";
import { seedText } from "./text.ts";

async function saveDraft(draft: Draft, date?: string): Promise<void> {
  const { game } = draft;
  const when = date ? { date } : { opensAt: new Date(draft.opensAt), closesAt: new Date(draft.closesAt) };
  const body = { game, ...when, title: draft.title.trim(), setter: draft.setter.trim(), ...sourceOf(draft) };
  const { id } = await adminRequest<SeededChallenge>("POST", "/admin/challenges", body);
  navigate(date ? dayPath(game, date) : `/admin/challenges/${id}`, { replace: true });
}

/** Seeds a game's day, or without a date makes an event. */
export function SeedForm({ game, date }: { game: GameId; date?: string }): VNode {
  const text = seedText();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(() => newDraft(game));
  const change = (changed: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changed }));

  // A preview is shown only while the form still asks for that very board.
  const order = { game: draft.game, date, ...sourceOf(draft) };
  const [made, setMade] = useState<{ order: string; preview: BoardPreview } | null>(null);
  const preview = made?.order === JSON.stringify(order) ? made.preview : null;
  const previewing = useAdminAction(async () => {
    setMade({ order: JSON.stringify(order), preview: await adminRequest("POST", "/admin/previews", order) });
  });
  const saving = useAdminAction(async () => {
    if (form.current?.reportValidity() && !closesTooSoon(draft)) await saveDraft(draft, date);
  });

  // An event's secret board is drawn anew by each request, so a preview would show another one.
  const isDrawnOnSaving = !date && draft.way === "phrase" && !order.seed;
  const lacksBoard = draft.way === "board" && draft.board === null;
  const next = isDrawnOnSaving ? saving : previewing;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!lacksBoard) next.run();
  };
  const nextName = isDrawnOnSaving ? text.save : text.preview;
  return (
    <div class="columns">
      <div class="column">
        <div class="card">
          {!date && (
            <Choice
              label={text.game}
              options={GAME_IDS}
              chosen={draft.game}
              nameOf={gameName}
              onChoose={(chosen) =>
                change({ game: chosen, board: null, way: draft.way === "import" ? "phrase" : draft.way })
              }
            />
          )}
          <Choice
            label={text.way}
            options={waysOf(draft.game)}
            chosen={draft.way}
            nameOf={(way) => text.ways[way]}
            onChoose={(way) => change({ way, board: null })}
          />
          {draft.way === "board" && (
            <BoardEditor key={draft.game} game={draft.game} onChange={(board) => change({ board })} />
          )}
          <form ref={form} class="form" onSubmit={submit}>
            {/* Keyed, because Preact turns the dropped maxLength of a reused field into 0. */}
            <SourceFields key={draft.way} draft={draft} onChange={change} />
            <TextField
              label={reportText().title}
              value={draft.title}
              onInput={(title) => change({ title })}
              maxLength={TITLE_LENGTH}
              placeholder={preview?.title ?? undefined}
            />
            <TextField
              label={reportText().setter}
              value={draft.setter}
              onInput={(setter) => change({ setter })}
              maxLength={TITLE_LENGTH}
              placeholder={preview?.setter ?? undefined}
            />
            {!date && <EventTimes draft={draft} onChange={change} />}
            {isDrawnOnSaving && <p class="soft admin-small">{text.drawnOnSaving}</p>}
            {lacksBoard && <p class="soft admin-small">{text.needsBoard}</p>}
            <Refusal error={next.error} />
            <button
              type="submit"
              class={preview ? "button" : "button button-main"}
              aria-disabled={lacksBoard || next.isRunning}
            >
              {next.isRunning ? text.proving : nextName}
            </button>
          </form>
        </div>
      </div>
      {preview && (
        <Preview key={made?.order} preview={preview}>
          {date && <p class="soft admin-small">{text.replaces}</p>}
          <Refusal error={saving.error} />
          <button type="button" class="button button-main" aria-disabled={saving.isRunning} onClick={saving.run}>
            {text.save}
          </button>
        </Preview>
      )}
    </div>
  );
}
