/** On every API reply, in ISO 8601, so that a client can show the server's clock instead of its own. */
export const SERVER_TIME_HEADER = "x-server-time";
