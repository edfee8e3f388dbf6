import type { VNode } from "preact";
import { Calendar } from "../../history/Calendar.tsx";
import { GameChoice } from "../../history/GameChoice.tsx";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { shellText } from "../../shell/text.ts";
import { archiveText } from "./text.ts";

export default function ArchiveScreen(): VNode {
  const title = shellText().sections.archive;
  return (
    <Page title={title}>
      <PageHeading eyebrow={archiveText().eyebrow} title={title} />
      <GameChoice>{(game) => <Calendar game={game} />}</GameChoice>
      <p class="note">{archiveText().terms}</p>
    </Page>
  );
}
