type Content = Record<string, { schema?: Schema }>;

interface Schema {
  $ref?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  oneOf?: Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
}

interface Operation {
  parameters?: { name: string; in: string; required?: boolean }[];
  security?: object[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas?: Record<string, Schema> };
}

/** Each thing that a client can send or read, and whether it must be there whenever its parent is. */
type Parts = Map<string, { isRequired: boolean; parent?: string }>;

function fieldsOf(document: OpenApi, schema: Schema | undefined, at: string, followed: string[] = []): Parts {
  if (!schema) return new Map();
  const { $ref, properties = {}, required = [], items, additionalProperties, allOf = [] } = schema;
  if ($ref && followed.includes($ref)) return new Map();
  if ($ref)
    return fieldsOf(document, document.components?.schemas?.[$ref.split("/").pop() ?? ""], at, [...followed, $ref]);
  const within = (inner: Schema | undefined, path: string): Parts => fieldsOf(document, inner, path, followed);
  const parts: Parts = new Map([
    ...within(items, `${at}[]`),
    ...within(typeof additionalProperties === "object" ? additionalProperties : undefined, `${at}.*`),
    ...allOf.flatMap((inner) => [...within(inner, at)]),
  ]);
  for (const [name, inner] of Object.entries(properties)) {
    parts.set(`${at}.${name}`, { isRequired: required.includes(name), parent: at.replace(/(\[\]|\.\*)+$/, "") });
    for (const [path, part] of within(inner, `${at}.${name}`)) parts.set(path, part);
  }
  // Among alternatives, a field is required only if all that have fields require it.
  const choices = (schema.oneOf ?? schema.anyOf ?? []).map((inner) => within(inner, at)).filter(({ size }) => size > 0);
  for (const [path, part] of choices.flatMap((choice) => [...choice]))
    parts.set(path, { ...part, isRequired: choices.every((choice) => choice.get(path)?.isRequired) });
  return parts;
}

function inputsOf(document: OpenApi, { parameters = [], requestBody, security = [] }: Operation): Parts {
  const parts: Parts = new Map(
    parameters.map((each) => [`${each.in} parameter ${each.name}`, { isRequired: each.required === true }]),
  );
  const isOpen = security.length === 0 || security.some((choice) => Object.keys(choice).length === 0);
  parts.set("a token", { isRequired: !isOpen });
  if (requestBody) parts.set("body", { isRequired: requestBody.required === true });
  for (const { schema } of Object.values(requestBody?.content ?? {}))
    for (const [path, part] of fieldsOf(document, schema, "body")) parts.set(path, part);
  return parts;
}

function outputsOf(document: OpenApi, { responses }: Operation): Parts {
  const parts: Parts = new Map();
  for (const [status, { content = {} }] of Object.entries(responses)) {
    if (!/^(2|default)/.test(status)) continue;
    parts.set(`reply ${status}`, { isRequired: false });
    for (const { schema } of Object.values(content))
      for (const [path, part] of fieldsOf(document, schema, `reply ${status}`)) parts.set(path, part);
  }
  return parts;
}

function gone(before: Parts, after: Parts): string[] {
  return [...before.keys()].filter((path) => !after.has(path)).map((path) => `${path} is gone`);
}

function newlyRequired(before: Parts, after: Parts): string[] {
  return [...after]
    .filter(
      ([path, { isRequired, parent }]) =>
        isRequired && !before.get(path)?.isRequired && (!parent || before.has(parent)),
    )
    .map(([path]) => `${path} is now required`);
}

/** What a client that was written against `before` would trip over in `after`. */
export function findBreaks(before: OpenApi, after: OpenApi): string[] {
  return Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const route = `${method.toUpperCase()} ${path}`;
      const current = after.paths[path]?.[method];
      if (!current) return [`${route} is gone`];
      const inputs = [inputsOf(before, old), inputsOf(after, current)] as const;
      const faults = [
        ...gone(...inputs),
        ...newlyRequired(...inputs),
        ...gone(outputsOf(before, old), outputsOf(after, current)),
      ];
      return faults.map((fault) => `${route}: ${fault}`);
    }),
  );
}
