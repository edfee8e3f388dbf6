import { beginRace } from "./lifecycle.ts";
import { updateMembers } from "./queries.ts";
import { type Member, type RaceState, seatedIn } from "./state.ts";
import type { RaceStore } from "./store.ts";

/** Whose sockets an instance holds in one room. */
export interface Attendance {
  instanceId: string;
  connected: ReadonlySet<string>;
  /** Those who have only just connected. They take their seat over from any other instance, whose socket may be dead. */
  arrived: ReadonlySet<string>;
}

/** The instance that a member's row should name, if this one must change it. */
function correction({ playerId, instanceId: stored }: Member, here: Attendance): string | null | undefined {
  if (!here.connected.has(playerId)) return stored === here.instanceId ? null : undefined;
  const takesSeat = stored === null || (stored !== here.instanceId && here.arrived.has(playerId));
  return takesSeat ? here.instanceId : undefined;
}

export function isPresenceStale({ members }: RaceState, here: Attendance): boolean {
  return members.some((member) => correction(member, here) !== undefined);
}

/**
 * Makes stored presence agree with this instance's sockets. Since it compares states instead of recording events, it
 * also mends whatever an outage left wrong.
 */
export function storePresence(store: RaceStore, raceId: string, here: Attendance): Promise<void> {
  return store.change(raceId, async (turn) => {
    for (const member of turn.members) {
      const instanceId = correction(member, here);
      if (instanceId === undefined) continue;
      await updateMembers(turn.tx, raceId, { instanceId, absentSince: instanceId ? null : turn.now }, member.playerId);
      member.instanceId = instanceId;
    }
    const hasBothPlayers = seatedIn(turn).filter(({ instanceId }) => instanceId !== null).length === 2;
    if (turn.race.isQuickMatch && turn.race.startsAt === null && hasBothPlayers) await beginRace(turn, store.clock);
  });
}
