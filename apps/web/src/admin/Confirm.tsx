import type { ComponentChildren, VNode } from "preact";
import { FormDialog } from "../ui/FormDialog.tsx";
import { Refusal } from "./Refusal.tsx";
import { useAdminAction } from "./use-admin-action.ts";

interface ConfirmProps {
  /** The action's own words, unless given. */
  title?: string;
  action: string;
  act(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before an admin's deed, and shows the server's own cause if it is refused. */
export function Confirm({ action, title = action, act, onClose, children }: ConfirmProps): VNode {
  const acting = useAdminAction(() => act().then(onClose));
  return (
    <FormDialog title={title} action={action} acting={acting} onClose={onClose}>
      {children}
      <Refusal error={acting.error} />
    </FormDialog>
  );
}
