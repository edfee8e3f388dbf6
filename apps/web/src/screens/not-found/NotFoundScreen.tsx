import "../../ui/states.css";
import type { VNode } from "preact";
import { Page } from "../../shell/Page.tsx";
import { commonText } from "../../text/common.ts";
import { Logo } from "../../ui/Logo.tsx";
import { notFoundText } from "./text.ts";

export function NotFoundScreen(): VNode {
  const text = notFoundText();
  return (
    <Page title={text.title}>
      <div class="state">
        <Logo />
        <h1>{text.title}</h1>
        <p>{text.body}</p>
        <a class="button button-main" href="/">
          {commonText().home}
        </a>
      </div>
    </Page>
  );
}
