import { deflateSync, inflateSync } from "node:zlib";
import type { MoveEvent } from "@dawnboard/engine";

// A packed log is one byte for its version, then deflated JSON: the milliseconds from each batch's arrival to the
// next, counted from 1970 for the first, and each batch's events as they were stored. Zlib's checksum shows damage.

const VERSION = 1;

export interface LoggedBatch {
  receivedAt: number;
  events: MoveEvent[];
}

export function pack(batches: readonly LoggedBatch[]): Buffer {
  const gaps = batches.map(({ receivedAt }, nth) => receivedAt - (batches[nth - 1]?.receivedAt ?? 0));
  const json = JSON.stringify([gaps, batches.map(({ events }) => events)]);
  return Buffer.concat([Buffer.of(VERSION), deflateSync(json)]);
}

export function unpack(packed: Buffer): LoggedBatch[] {
  if (packed[0] !== VERSION) throw new Error(`a packed log has version ${packed[0]}, which this release cannot read`);
  const [gaps, lists]: [number[], MoveEvent[][]] = JSON.parse(inflateSync(packed.subarray(1)).toString());
  let receivedAt = 0;
  return lists.map((events, nth) => {
    receivedAt += gaps[nth] ?? 0;
    return { receivedAt, events };
  });
}
