import type { VNode } from "preact";
import { Redirect } from "../routing/Redirect.tsx";
import { LoadedScreen } from "../shell/LoadedScreen.tsx";
import { commonText } from "../text/common.ts";
import { useLoad } from "../ui/use-load.ts";
import type { OpenPractice } from "./open-practice.ts";
import { Practice } from "./Practice.tsx";
import { practiceText } from "./text.ts";

interface PracticeAfterResultProps {
  /** Null sends the player back. */
  open(): Promise<(OpenPractice & { isUnaided?: boolean }) | null>;
  /** The address of the result. */
  exit: string;
}

/** A board whose ranked game or race is over, as practice. */
export function PracticeAfterResult({ open, exit }: PracticeAfterResultProps): VNode {
  const load = useLoad(open);
  return (
    <LoadedScreen load={load}>
      {(practice) =>
        practice ? (
          <Practice
            {...practice}
            subtitle={commonText().practice}
            exit={exit}
            status={practice.isUnaided && <p>{practiceText().unaided}</p>}
            onAgain={load.reload}
          >
            <a class="button button-main button-wide" href={exit}>
              {practiceText().backToResult}
            </a>
          </Practice>
        ) : (
          <Redirect to={exit} />
        )
      }
    </LoadedScreen>
  );
}
