export { PACKING_TURN_MS, Packer } from "./packer.ts";
export { batchesOf, describeBatch, type StoredLog, storedLog } from "./stored-log.ts";
