// What a Row's layout tells apart among its children, by the same tags as its styles.

const hasTag =
  (...tags: string[]) =>
  (element: Element): boolean =>
    tags.includes(element.localName);

export const isText = hasTag('a2ui-text');
export const isRow = hasTag('a2ui-row');
export const isColumn = hasTag('a2ui-column');
export const isCard = hasTag('a2ui-card', 'a2ui-stat-card');
export const isStatCard = hasTag('a2ui-stat-card');
export const isBadge = hasTag('a2ui-badge');
export const isProgress = hasTag('a2ui-progress');
export const isPlaceholder = hasTag('a2ui-placeholder');
export const isDivider = hasTag('a2ui-divider');
export const isImage = hasTag('a2ui-image');
export const isCheckBox = hasTag('a2ui-check-box', 'a2ui-switch');
export const isDate = hasTag('a2ui-date-time-input');
export const isNumberField = hasTag('a2ui-number-field');
export const isButton = hasTag('a2ui-button', 'a2ui-modal');
export const isStack = hasTag('a2ui-column', 'a2ui-list');
/** Holds others, and shows nothing of its own that needs room. */
export const isGroup = hasTag('a2ui-row', 'a2ui-column', 'a2ui-list', 'a2ui-card');
/** Goes with the words beside it. */
export const isMark = hasTag('a2ui-icon', 'a2ui-image', 'a2ui-check-box', 'a2ui-switch');
export const isField = hasTag(
  'a2ui-text-field',
  'a2ui-number-field',
  'a2ui-select',
  'a2ui-date-time-input',
  'a2ui-choice-picker',
  'a2ui-slider',
);

/** Whether a Row's only field is a NumberField with no weight, after the words that it counts. */
export function hasStepper(children: readonly HTMLElement[]): boolean {
  const [field, ...others] = children.filter(isField);
  if (!field || others.length || !isNumberField(field) || weightOf(field)) return false;
  return children
    .slice(0, children.indexOf(field))
    .some((child) => isText(child) || isColumn(child));
}

/** Zero if it has none. */
export const weightOf = (element: HTMLElement): number =>
  element.hasAttribute('style') ? Number(element.style.flexGrow) : 0;

export const childrenOf = (element: Element): HTMLElement[] => {
  const children: HTMLElement[] = [];
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    children.push(child as HTMLElement);
  }
  return children;
};
