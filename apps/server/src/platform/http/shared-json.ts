const WRITTEN = new WeakMap<object, string>();

/** For replies that differ only in a few fields, so that the rest is written as JSON once. Neither part may be empty. */
export function sharing<Shared extends object>(shared: Shared): <Own extends object>(own: Own) => Shared & Own {
  const opening = JSON.stringify(shared).slice(0, -1);
  return (own) => {
    const reply = { ...shared, ...own };
    WRITTEN.set(reply, `${opening},${JSON.stringify(own).slice(1)}`);
    return reply;
  };
}

export function jsonOf(reply: unknown): string {
  return WRITTEN.get(reply as object) ?? JSON.stringify(reply);
}
