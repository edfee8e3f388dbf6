import "./page.css";
import type { ComponentChildren, VNode } from "preact";
import { NameButton } from "../player/NameButton.tsx";
import { player } from "../player/session.ts";
import { Logo } from "../ui/Logo.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import { UnsentMoves } from "./UnsentMoves.tsx";
import { useArrival } from "./use-arrival.ts";

/** The frame of every screen but a board in play. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  const main = useArrival(title);
  return (
    <div class="page">
      <header class="page-header">
        <a class="brand" href="/">
          <Logo />
          Dawnboard
        </a>
        {player.value && (
          <NameButton>
            <bdi>{player.value.name}</bdi>
          </NameButton>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        <UnsentMoves />
        {children}
      </main>
      <footer class="page-footer">
        <LanguageSwitch />
      </footer>
    </div>
  );
}
