import { useLayoutEffect } from "preact/hooks";
import { navigate } from "./location.ts";

export function Redirect({ to }: { to: string }): null {
  useLayoutEffect(() => navigate(to, { replace: true }), [to]);
  return null;
}
