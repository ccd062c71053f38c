// The attributes by which a surface tells styles and lists about the rows of a template.

/** On an element whose children are such rows. */
export const HAS_ROWS = 'data-a2ui-rows';

/** On a row that is kept outside the window because it has the focus. It holds the row's position. */
export const OUTSIDE_WINDOW = 'data-outside-window';
