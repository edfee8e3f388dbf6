import { GAME_IDS } from "@dawnboard/engine";
import type { VNode } from "preact";
import { gameName, parseGameId } from "../../games/registry.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { NotFoundScreen } from "../../screens/not-found/NotFoundScreen.tsx";
import { formatDate } from "../../text/format.ts";
import { AdminPage } from "../AdminPage.tsx";
import { planText } from "../calendar/text.ts";
import { SeedForm } from "./SeedForm.tsx";

export default function SeedScreen({ params: { game = GAME_IDS[0], date } }: ScreenProps): VNode {
  const id = parseGameId(game);
  if (!id || (date && Number.isNaN(Date.parse(date)))) return <NotFoundScreen />;
  return (
    <AdminPage title={date ? `${gameName(id)} · ${formatDate(date)}` : planText().newEvent}>
      <SeedForm game={id} date={date} />
    </AdminPage>
  );
}
