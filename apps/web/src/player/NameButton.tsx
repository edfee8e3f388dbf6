import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";
import { RenameDialog } from "./RenameDialog.tsx";
import { playerText } from "./text.ts";

export function NameButton({ isQuiet = true, children }: { isQuiet?: boolean; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={isQuiet ? "button button-quiet" : "button"}
        title={playerText().change}
        onClick={() => setOpen(true)}
      >
        {children}
        <Icon name="pencil" />
      </button>
      {isOpen && <RenameDialog onClose={() => setOpen(false)} />}
    </>
  );
}
