import type { ComponentChildren, VNode } from "preact";
import { Fault } from "../../ui/Fault.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { useAction } from "../../ui/use-action.ts";

interface AccountDialogProps {
  title: string;
  action: string;
  act(): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

export function AccountDialog({ act, children, ...frame }: AccountDialogProps): VNode {
  const acting = useAction(act);
  return (
    <FormDialog {...frame} acting={acting}>
      {children}
      <Fault code={acting.fault} />
    </FormDialog>
  );
}
