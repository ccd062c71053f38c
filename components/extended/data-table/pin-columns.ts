/** The first column is pinned only if this share of the box is left for the others to scroll in. */
const LEAST_FREE_SHARE = 0.28;

/** In a table that scrolls sideways, keeps a row's buttons and tick box in view with its first column. */
export function pinColumns(scroller: HTMLElement, firstHeading: HTMLElement): void {
  const {style, classList, clientWidth: room} = scroller;
  const actions = scroller.querySelector<HTMLElement>('th.actions');
  const tick = scroller.querySelector<HTMLElement>('thead .tick');
  style.setProperty('--_room', actions && `${room}px`);
  style.setProperty('--_actions', actions && `${actions.offsetWidth}px`);
  const isTooWide = Boolean(actions ?? tick) && scroller.scrollWidth > room;
  classList.toggle('pins-actions', isTooWide && actions !== null);
  const firstWidth = firstHeading.offsetWidth + (tick?.offsetWidth ?? 0);
  const free = room - firstWidth - (actions?.offsetWidth ?? 0);
  const pinsFirst = isTooWide && free >= room * LEAST_FREE_SHARE;
  classList.toggle('pins-first', pinsFirst);
  style.setProperty('--_first', pinsFirst ? `${firstWidth}px` : null);
}
