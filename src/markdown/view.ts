/**
 * What Markdown shows as, before there is any DOM: a text or an element. A view never changes, so
 * it can be shared, and compared by identity.
 */
export type View = string | ElementView;

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface ElementView {
  readonly tag: string;
  readonly children: readonly View[];
  /** A link's `href` and an image's `src` are as written. Whoever draws them must check them. */
  readonly attributes?: Attributes;
}

export function view(
  tag: string,
  children: readonly View[] = [],
  attributes?: Attributes,
): ElementView {
  return {tag, children, attributes};
}

/** The words of the views. An image counts as its alternative text. */
export function textOf(views: readonly View[]): string {
  let text = '';
  for (const item of views) {
    text += typeof item === 'string' ? item : (item.attributes?.alt ?? textOf(item.children));
  }
  return text;
}

export function countNodes(views: readonly View[]): number {
  let count = views.length;
  for (const item of views) {
    if (typeof item !== 'string') count += countNodes(item.children);
  }
  return count;
}
