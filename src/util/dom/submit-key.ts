/** The types of `<input>` in which Enter means something else, or nothing. */
const NOT_SINGLE_LINE = [
  'checkbox',
  'radio',
  'range',
  'file',
  'color',
  'button',
  'submit',
  'reset',
  'image',
];

/** Whether a key press is an Enter in a single-line field, which nothing else has handled. */
export function isSubmitKey(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.isComposing || event.repeat) return false;
  const [field] = event.composedPath();
  const isSingleLine = field instanceof HTMLInputElement && !NOT_SINGLE_LINE.includes(field.type);
  return isSingleLine && !event.defaultPrevented;
}

/** Enter in a search box must not press the surface's primary button. */
export function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}
