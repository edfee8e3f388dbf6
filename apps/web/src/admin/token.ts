import { signal } from "@preact/signals";

const KEY = "dawnboard:admin-token";

function keptToken(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Kept for this tab only, so closing it signs out of a shared computer. */
export const adminToken = signal(keptToken());

export function keepToken(token: string | null): void {
  adminToken.value = token;
  try {
    if (token === null) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, token);
  } catch {
    // Where storage is blocked, the token lasts until the page is reloaded.
  }
}
