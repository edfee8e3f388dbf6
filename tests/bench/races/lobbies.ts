import type { NewRaceReply, NewRaceRequest } from "@dawnboard/protocol";
import { repeat, until } from "../harness/clients.ts";
import { Person } from "./people.ts";
import { Phone, Site } from "./phone.ts";

/** Every phone of one run. */
export class Lobbies {
  readonly site: Site;
  readonly phones: Phone[] = [];

  constructor(private readonly url: string) {
    this.site = new Site(url);
  }

  /** What the build has, since the first release had no pacers and only two games. */
  async offers(word: string): Promise<boolean> {
    return (await (await fetch(`${this.url}/api/v1/openapi.json`)).text()).includes(word);
  }

  enter(person: Person, code: string): Phone {
    const phone = new Phone(this.site, person, code);
    this.phones.push(phone);
    return phone;
  }

  /** Gives its seated players, the host first. */
  async open(seats: number, terms: NewRaceRequest): Promise<[Phone, ...Phone[]]> {
    const host = await Person.signUp(this.url);
    const { code } = await host.ask<NewRaceReply>(this.url, "/races", terms);
    const guests = await repeat(seats - 1, 4, () => Person.signUp(this.url));
    const phones: [Phone, ...Phone[]] = [this.enter(host, code), ...guests.map((guest) => this.enter(guest, code))];
    await this.until("everyone is connected", () => phones.every(({ room }) => room));
    for (const phone of phones) phone.send({ type: "join" });
    await this.until("everyone is seated", () => phones[0].room?.players.length === seats);
    return phones;
  }

  /** Fails at the first error that any phone is sent. */
  until(what: string, isSo: () => boolean): Promise<void> {
    const check = (): boolean => {
      if (this.site.errors.length > 0) throw new Error(`A racer met an error: ${this.site.errors[0]}`);
      return isSo();
    };
    return until(what, check, 60_000);
  }

  leave(): void {
    for (const phone of this.phones) phone.leave();
  }
}
