import type { VNode } from "preact";

export function PageHeading({ eyebrow, title }: { eyebrow: string; title: string }): VNode {
  return (
    <div class="page-heading">
      <p class="eyebrow">{eyebrow}</p>
      <h1>{title}</h1>
    </div>
  );
}
