import type { PlannedDay } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { Icon, type IconName } from "../../ui/Icon.tsx";

export type Status = PlannedDay["status"] | "voided";

const ICONS: Record<Status, IconName | null> = {
  automatic: "sun",
  seeded: "pencil",
  played: "check",
  voided: "alert",
  none: null,
};

export function statusOf({ status, challenge }: PlannedDay): Status {
  return challenge?.voidReason === undefined ? status : "voided";
}

/** Tells the statuses apart without their colours. */
export function StatusIcon({ status }: { status: Status }): VNode | null {
  const name = ICONS[status];
  return name && <Icon name={name} />;
}
