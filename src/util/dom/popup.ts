/** Whether this is a select or a menu button whose list is open. */
export function hasOpenPopup(target: EventTarget): boolean {
  return (
    target instanceof Element &&
    target.matches('[aria-expanded=true]:is([role=combobox], [aria-haspopup])')
  );
}
