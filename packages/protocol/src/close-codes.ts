/** Why the server closed a race socket. After any code below 4000, a client should reconnect. */
export const CLOSE_CODES = {
  /** The token has ended since the socket opened. A browser that reconnects only watches. */
  signedOut: 1008,
  tooLarge: 1009,
  restarting: 1012,
  /** The room was swept, or a quick match fell through. */
  roomClosed: 4404,
  tooManySpectators: 4409,
  /** The player opened too many others since. */
  replaced: 4429,
} as const;
