import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { parseAst } from "vite";

/** Everything through which time, chance or the outside world could enter. */
const FORBIDDEN_GLOBALS = new Set(
  "Date Intl Temporal performance crypto process fetch setTimeout setInterval require eval globalThis".split(" "),
);
const IMPORTING_NODES = new Set(
  "ImportDeclaration ImportExpression ExportAllDeclaration ExportNamedDeclaration TSImportType".split(" "),
);

interface SyntaxNode {
  type: string;
  start: number;
  name?: string;
  value?: unknown;
  computed?: boolean;
  source?: SyntaxNode | null;
  object?: SyntaxNode;
  property?: SyntaxNode;
}

function isShipped(path: string): boolean {
  return !path.endsWith(".test.ts") && !path.split(sep).includes("testing");
}

function isOwnFile(folder: string, file: string, specifier: unknown): boolean {
  if (typeof specifier !== "string" || !specifier.startsWith(".")) return false;
  const target = relative(folder, resolve(folder, dirname(file), specifier));
  return !target.startsWith("..") && isShipped(target);
}

function isMathFunction({ type, object, property, computed }: SyntaxNode): boolean {
  return type === "MemberExpression" && object?.name === "Math" && !computed && property?.name !== "random";
}

/** Every node but the names of properties, which refer to no global, and the harmless members of Math. */
function* nodesUnder(value: unknown): Generator<SyntaxNode> {
  if (typeof value !== "object" || value === null || isMathFunction(value as SyntaxNode)) return;
  const node = value as SyntaxNode;
  if (node.type) yield node;
  for (const [key, child] of Object.entries(node)) {
    if (node.computed || (key !== "key" && key !== "property")) yield* nodesUnder(child);
  }
}

function faultOf(folder: string, file: string, node: SyntaxNode): string | null {
  if (IMPORTING_NODES.has(node.type) && node.source && !isOwnFile(folder, file, node.source.value)) {
    return `imports ${node.source.value ?? "a computed path"}`;
  }
  if (node.type !== "Identifier") return null;
  if (node.name === "Math") return "uses Math.random, or Math in a way that could hide it";
  return FORBIDDEN_GLOBALS.has(node.name ?? "") ? `uses ${node.name}` : null;
}

/** One line for each place where the source under `folder` reaches outside it. Tests may. */
export function engineFaults(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => /\.[cm]?[jt]s$/.test(file) && isShipped(file))
    .flatMap((file) => {
      const text = readFileSync(join(folder, file), "utf8");
      return [...nodesUnder(parseAst(text, { lang: "ts" }))].flatMap((node) => {
        const fault = faultOf(folder, file, node);
        return fault ? [`${file}:${text.slice(0, node.start).split("\n").length} ${fault}`] : [];
      });
    });
}
