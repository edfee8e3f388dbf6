/** A reply that carries its own JSON, in a private field that no comparison or copy sees. */
class Written {
  readonly #json: Buffer<ArrayBuffer>;

  constructor(json: Buffer<ArrayBuffer>) {
    this.#json = json;
  }

  get json(): Buffer<ArrayBuffer> {
    return this.#json;
  }
}

/** For replies that differ only in a few fields, so that the rest is written as JSON once. Neither part may be empty. */
export function sharing<Shared extends object>(shared: Shared): <Own extends object>(own: Own) => Shared & Own {
  const opening = Buffer.from(`${JSON.stringify(shared).slice(0, -1)},`);
  return (own) => {
    const json = Buffer.concat([opening, Buffer.from(JSON.stringify(own).slice(1))]);
    return Object.assign(new Written(json), shared, own);
  };
}

export function jsonOf(reply: unknown): string | Buffer<ArrayBuffer> {
  return reply instanceof Written ? reply.json : JSON.stringify(reply);
}
