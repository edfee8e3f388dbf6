export type Params = Record<string, string>;

/** What stands for each `:name` of the pattern, or null if the path has another shape. */
export function matchPath(pattern: string, path: string): Params | null {
  const wanted = pattern.split("/").filter(Boolean);
  const given = path.split("/").filter(Boolean);
  if (wanted.length !== given.length) return null;
  const params: Params = {};
  for (const [index, part] of given.entries()) {
    const slot = wanted[index];
    if (slot?.startsWith(":")) params[slot.slice(1)] = part;
    else if (slot !== part) return null;
  }
  return params;
}
