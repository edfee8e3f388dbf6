import "./race.css";
import { DIFFICULTIES, GAME_IDS, type GameId } from "@dawnboard/engine";
import { RACE_LIMITS, type RaceSettings } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { gameName } from "../games/registry.ts";
import { commonText } from "../text/common.ts";
import { Choice } from "../ui/Choice.tsx";
import { raceText } from "./text.ts";

const { min, usual, max } = RACE_LIMITS.minutes;
const MINUTES = [min, 2, 3, 5, 10, 15, 20, usual, 45, 60, 120, max];

export function usualSettings(game: GameId): RaceSettings {
  return { game, difficulty: "medium", timeLimitMinutes: usual };
}

export function GameChoice({ game, onChoose }: { game: GameId; onChoose(game: GameId): void }): VNode {
  return <Choice label={raceText().game} options={GAME_IDS} chosen={game} nameOf={gameName} onChoose={onChoose} />;
}

interface SettingsFieldsProps {
  settings: RaceSettings;
  onChange(settings: RaceSettings): void;
}

/** A room's difficulty and time limit, inside a form. */
export function SettingsFields({ settings, onChange }: SettingsFieldsProps): VNode {
  const text = raceText();
  // A room made through the API may have any limit.
  const limits = [...new Set([...MINUTES, settings.timeLimitMinutes])].sort((a, b) => a - b);
  return (
    <>
      <Choice
        label={text.difficulty}
        options={DIFFICULTIES}
        chosen={settings.difficulty}
        nameOf={(difficulty) => commonText().difficulty[difficulty]}
        onChoose={(difficulty) => onChange({ ...settings, difficulty })}
      />
      <label class="time-limit">
        {text.timeLimit}
        <select
          value={settings.timeLimitMinutes}
          onChange={(event) => onChange({ ...settings, timeLimitMinutes: Number(event.currentTarget.value) })}
        >
          {limits.map((minutes) => (
            <option key={minutes} value={minutes}>
              {text.minutes(minutes)}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
