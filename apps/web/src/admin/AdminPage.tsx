import "./admin.css";
import type { ComponentChildren, VNode } from "preact";
import { currentPath } from "../routing/location.ts";
import { LanguageSwitch } from "../shell/LanguageSwitch.tsx";
import { useArrival } from "../shell/use-arrival.ts";
import { Logo } from "../ui/Logo.tsx";
import { TokenForm } from "./TokenForm.tsx";
import { adminText } from "./text.ts";
import { adminToken, keepToken } from "./token.ts";

const SECTIONS = [
  ["calendar", "/admin"],
  ["schedule", "/admin/schedule"],
  ["held", "/admin/held"],
  ["players", "/admin/players"],
  ["log", "/admin/log"],
] as const;

function Sections(): VNode {
  const text = adminText();
  const [current] = SECTIONS.findLast(([, path]) => currentPath.value.startsWith(path)) ?? [];
  return (
    <nav class="admin-sections" aria-label={text.console}>
      {SECTIONS.map(([name, path]) => (
        <a key={name} href={path} aria-current={name === current ? "page" : undefined}>
          {text.sections[name]}
        </a>
      ))}
    </nav>
  );
}

/** The console's frame, with `title` as its heading. Children mount only once signed in, so they do the loading. */
export function AdminPage({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const text = adminText();
  const isSignedIn = adminToken.value !== null;
  const heading = isSignedIn ? title : text.console;
  const main = useArrival(heading);
  return (
    <div class="page admin">
      <header class="page-header">
        <a class="brand" href="/">
          <Logo />
          Dawnboard
        </a>
        {isSignedIn && <Sections />}
        {isSignedIn && (
          <button type="button" class="button button-quiet" onClick={() => keepToken(null)}>
            {text.signOut}
          </button>
        )}
      </header>
      <main class={isSignedIn ? "wide" : undefined} ref={main} tabIndex={-1}>
        <h1>{heading}</h1>
        {isSignedIn ? children : <TokenForm />}
      </main>
      <footer class="page-footer">
        <LanguageSwitch />
      </footer>
    </div>
  );
}
