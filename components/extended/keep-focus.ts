/** For `mousedown` on what belongs to a text box, so that a press there leaves the focus in it. */
export function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}
