/** A way to lay a Row out that suits what it holds. The rules for each are in `layouts.styles.ts`. */
export interface Layout {
  /** Words for its `data-layout` attribute. */
  readonly name: string;
  /** Custom properties that its children's rules read. */
  readonly sizes?: string;
  /** The style of an empty box for each column that a table's line has no cell in. */
  readonly blanks?: readonly string[];
}

export interface LayoutRow extends HTMLElement {
  readonly justify: string;
  /** Its children changed a moment ago, as they do while it streams in. */
  readonly isArriving: boolean;
  /** What suits its own children. */
  setOwnLayout(layout: Layout | undefined): void;
  /** What lines it up with other Rows, which comes first. */
  setTableLayout(layout: Layout | undefined): void;
}
