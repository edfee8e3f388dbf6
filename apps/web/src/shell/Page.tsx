import "./page.css";
import type { ComponentChildren, VNode } from "preact";
import { AccountLink } from "../player/AccountLink.tsx";
import { BanNotice } from "../player/BanNotice.tsx";
import { Logo } from "../ui/Logo.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import { Navigation } from "./Navigation.tsx";
import { UnsentMoves } from "./UnsentMoves.tsx";
import { useArrival } from "./use-arrival.ts";

interface PageProps {
  title?: string;
  /** Room for `.columns` on a wide screen. */
  isWide?: boolean;
  /** Off where a phone needs its whole height for one button. */
  hasNavigation?: boolean;
  children: ComponentChildren;
}

/** The frame of every screen but a board in play. */
export function Page({ title, isWide, hasNavigation = true, children }: PageProps): VNode {
  const main = useArrival(title);
  return (
    <div class="page">
      <header class="page-header">
        <a class="brand" href="/">
          <Logo />
          Dawnboard
        </a>
        {hasNavigation && <Navigation />}
        <AccountLink />
      </header>
      <main class={isWide ? "wide" : undefined} ref={main} tabIndex={-1}>
        <UnsentMoves />
        <BanNotice />
        {children}
      </main>
      <footer class="page-footer">
        <LanguageSwitch />
      </footer>
    </div>
  );
}
