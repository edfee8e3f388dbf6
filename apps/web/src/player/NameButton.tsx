import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";
import { RenameDialog } from "./RenameDialog.tsx";
import { playerText } from "./text.ts";

export function NameButton({ children }: { children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button button-quiet" title={playerText().change} onClick={() => setOpen(true)}>
        {children}
        <Icon name="pencil" />
      </button>
      {isOpen && <RenameDialog onClose={() => setOpen(false)} />}
    </>
  );
}
