import { navigate } from "../routing/location.ts";

/** Not in the address, which gets shared and reloaded. */
let seatWantedIn: string | null = null;

/** Opens a room's screen, which then takes a seat without being asked. */
export function enterRoom(code: string, { replace = false }: { replace?: boolean } = {}): void {
  seatWantedIn = code;
  navigate(`/race/${code}`, { replace });
}

/** True once after `enterRoom`. */
export function claimSeatWish(code: string): boolean {
  const isWanted = seatWantedIn === code;
  seatWantedIn = null;
  return isWanted;
}
