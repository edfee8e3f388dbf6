import { setTimeout as sleep } from "node:timers/promises";
import { type Move, solve } from "@dawnboard/engine";
import { type ArrowBoard, arrowSudoku } from "@dawnboard/engine/sudoku";
import type { NewPlayerReply } from "@dawnboard/protocol";
import { addressOf, Line, Refusal } from "../harness/line.ts";

const MOST_TRIES = 5;
let addresses = 0;

/** Someone at an address of their own, as a proxy would report it. */
export class Person {
  id = "";
  token: string | undefined;
  private readonly forwarded = addressOf(addresses++);

  static async signUp(url: string): Promise<Person> {
    const person = new Person();
    const { player, token } = await person.ask<NewPlayerReply>(url, "/players", {});
    return Object.assign(person, { id: player.id, token });
  }

  get socketHeaders(): Record<string, string> {
    const [name = "", address = ""] = this.forwarded.trim().split(": ");
    return { [name]: address, ...(this.token && { authorization: `Bearer ${this.token}` }) };
  }

  /** Asks again when a busy server says to, as the page does. A body makes it a POST. */
  async ask<Reply>(url: string, path: string, body?: object): Promise<Reply> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.askOnce<Reply>(url, path, body);
      } catch (error) {
        if (!(error instanceof Refusal) || error.status !== 503 || tries === MOST_TRIES) throw error;
        await sleep(1000 * error.retryAfterSeconds);
      }
    }
  }

  /** On a new connection. */
  askOnce<Reply>(url: string, path: string, body?: object): Promise<Reply> {
    const line = Line.dial(url);
    const call = { path, token: this.token, json: body && JSON.stringify(body), headers: this.forwarded };
    return line.read<Reply>(call).finally(() => line.close());
  }
}

/** Right digits, so that each move raises the player's progress by one step. */
export function winningMoves(board: ArrowBoard): Move[] {
  const digits = [...String(solve(arrowSudoku, board).solution)];
  return digits.flatMap((digit, cell) => (board.givens[cell] === "." ? { type: "digit", cell, digit: +digit } : []));
}
