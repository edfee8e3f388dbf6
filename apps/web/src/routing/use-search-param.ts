import { useState } from "preact/hooks";

/** State that lives in the address, so that a link, a reload or going back finds the same view. */
export function useSearchParam(name: string): [string | undefined, (value: string | undefined) => void] {
  const [value, setValue] = useState(() => new URLSearchParams(location.search).get(name) ?? undefined);
  const change = (next: string | undefined): void => {
    const url = new URL(location.href);
    if (next === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, next);
    history.replaceState(null, "", url);
    setValue(next);
  };
  return [value, change];
}
