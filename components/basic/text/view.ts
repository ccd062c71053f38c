/** What markdown shows as, before there is DOM. Views never change, so elements share them and compare them by identity. */
export type View = string | ElementView;

export interface ElementView {
  readonly tag: string;
  readonly children: readonly View[];
  /** A link's `href` and an image's `src` have not been through the URL policy yet. */
  readonly attributes?: Readonly<Record<string, string | undefined>>;
}

export const view = (
  tag: string,
  children: readonly View[] = [],
  attributes?: ElementView['attributes'],
): ElementView => ({tag, children, attributes});

export function textOf(views: readonly View[]): string {
  return views
    .map((item) =>
      typeof item === 'string' ? item : (item.attributes?.alt ?? textOf(item.children)),
    )
    .join('');
}

export function countNodes(views: readonly View[]): number {
  return views.reduce(
    (count, item) => count + 1 + (typeof item === 'string' ? 0 : countNodes(item.children)),
    0,
  );
}

/** A copy. A substring keeps its whole parent alive, so holding one from each version of a growing text would hold them all. */
export const detach = (substring: string): string => ` ${substring}`.slice(1);
