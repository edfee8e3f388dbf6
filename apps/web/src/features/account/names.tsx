import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../../lib/common-text.ts";
import { isAboutName } from "../../lib/failure.ts";
import { catalogue } from "../../lib/language.ts";
import { isSessionKnown, player, rename } from "../../lib/session.ts";
import { useAction } from "../../lib/tasks.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { FailureNote } from "../../ui/Waiting.tsx";

export const playerText = catalogue({
  en: {
    change: "Change your name",
    label: "The name shown on leaderboards",
    save: "Save",
    signIn: "Sign in",
    account: "Your account",
    joiningAs: (name: string): string => `You will join as ${name}.`,
  },
  fr: {
    change: "Changer de nom",
    label: "Le nom affiché dans les classements",
    save: "Enregistrer",
    signIn: "Se connecter",
    account: "Votre compte",
    joiningAs: (name) => `Vous participerez sous le nom ${name}.`,
  },
});

/** The marks keep a name written from right to left apart from its sentence. */
export function apart(name: string): string {
  return `\u2068${name}\u2069`;
}

function RenameDialog({ onClose }: { onClose(): void }): VNode {
  const text = playerText();
  const [name, setName] = useState(player.value?.name ?? "");
  const saving = useAction(() => rename(name).then(onClose));
  const submit = (event: Event): void => {
    event.preventDefault();
    saving.run();
  };
  return (
    <Dialog title={text.change} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        <label>
          {text.label}
          <input
            value={name}
            autocomplete="nickname"
            aria-invalid={isAboutName(saving.failure)}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <FailureNote failure={saving.failure} />
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            {commonText().cancel}
          </button>
          <button type="submit" class="button button-main" aria-disabled={saving.isRunning}>
            {text.save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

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

interface NewNameFieldProps {
  label: string;
  value: string;
  isInvalid: boolean;
  onInput(name: string): void;
}

/** A name that a newcomer may choose on the way in. A player has one, which is also what they sign in with. */
export function NewNameField({ label, value, isInvalid, onInput }: NewNameFieldProps): VNode | null {
  if (player.value) return <p class="soft">{playerText().joiningAs(apart(player.value.name))}</p>;
  if (!isSessionKnown.value) return null;
  return (
    <label>
      {label}
      <input
        value={value}
        autocomplete="nickname"
        aria-invalid={isInvalid}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
