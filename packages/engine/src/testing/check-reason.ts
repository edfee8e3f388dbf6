// Reads a hint's reason as a player would, from the board alone. It shares no code with the solver.
import type { OndaBoard, OndaHint, Stone } from "../onda/types.ts";
import { splash } from "./brute-force.ts";

function needAt(board: OndaBoard, placed: Stone[], cell: number): number {
  return placed.reduce((need, stone) => need - splash(board.size, stone, cell), board.targets[cell]!);
}

function handAfter(board: OndaBoard, placed: Stone[]): number[] {
  return placed.reduce((left, { value }) => left.toSpliced(left.indexOf(value), 1), board.stones);
}

function placesThatFit(board: OndaBoard, placed: Stone[]): Stone[] {
  const needs = board.targets.map((_, cell) => needAt(board, placed, cell));
  return [...new Set(handAfter(board, placed))]
    .flatMap((value) => needs.map((_, cell) => ({ cell, value })))
    .filter(({ cell }) => !placed.some((stone) => stone.cell === cell))
    .filter((stone) => needs.every((need, cell) => splash(board.size, stone, cell) <= need));
}

function starves(board: OndaBoard, placed: Stone[], places: Stone[], cell: number): boolean {
  const offers = places
    .filter((place) => splash(board.size, place, cell) > 0)
    .sort((a, b) => splash(board.size, b, cell) - splash(board.size, a, cell));
  let need = needAt(board, placed, cell);
  for (const value of handAfter(board, placed)) {
    const best = offers.findIndex((offer) => offer.value === value);
    if (best >= 0) need -= splash(board.size, offers.splice(best, 1)[0]!, cell);
  }
  return need > 0;
}

function breaksAtOnce(board: OndaBoard, placed: Stone[]): boolean {
  const places = placesThatFit(board, placed);
  const left = handAfter(board, placed);
  const isCramped = (value: number): boolean =>
    places.filter((place) => place.value === value).length < left.filter((other) => other === value).length;
  return left.some(isCramped) || board.targets.some((_, cell) => starves(board, placed, places, cell));
}

/** `kept` are the stones that stay on the board. Allows one pass of look-ahead, where the reason claims it. */
export function reasonHolds(board: OndaBoard, kept: Stone[], { cell, value, reason }: OndaHint): boolean {
  if (!reason) return false;
  const others = placesThatFit(board, kept)
    .filter((place) => place.cell !== cell || place.value !== value)
    .filter((place) => !reason.lookAhead || !breaksAtOnce(board, [...kept, place]));
  if (reason.rule === "only-feeder") return reason.needy !== undefined && starves(board, kept, others, reason.needy);
  const twins = reason.twins ?? [];
  const elsewhere = others.filter((place) => place.value === value).map((place) => place.cell);
  const inHand = handAfter(board, kept).filter((other) => other === value).length;
  return inHand === twins.length + 1 && String(elsewhere) === String(twins);
}
