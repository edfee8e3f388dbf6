import { customType } from "drizzle-orm/pg-core";

/** A timestamp in the database, and the clock's milliseconds in code. */
export const instant = customType<{ data: number; driverData: string }>({
  dataType: () => "timestamp (3) with time zone",
  toDriver: (ms) => new Date(ms).toISOString(),
  fromDriver: (text) => new Date(text).getTime(),
});

/** Drizzle's own `json` parses a string a second time, which turns a sudoku's 81 digits into a number. */
export const json = customType<{ data: unknown; driverData: string }>({
  dataType: () => "json",
  toDriver: (value) => JSON.stringify(value),
});
