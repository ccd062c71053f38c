import {autoUpdate, computePosition, flip, hide, offset, size} from '@floating-ui/dom';

const GAP_PX = 4;
const SCREEN_MARGIN_PX = 8;
/** With less room below its box than this, a popup goes above, if there is more there. */
const LEAST_HEIGHT_PX = 160;

async function place(popup: HTMLElement, box: HTMLElement): Promise<void> {
  const {style} = popup;
  const fit = (least: number): ReturnType<typeof size> =>
    size({
      padding: SCREEN_MARGIN_PX,
      apply({availableHeight, rects}) {
        style.width = `${rects.reference.width}px`;
        style.setProperty('--_room', `${Math.max(least, availableHeight)}px`);
      },
    });
  const {x, y, middlewareData} = await computePosition(box, popup, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [
      offset(GAP_PX),
      fit(LEAST_HEIGHT_PX),
      flip({padding: SCREEN_MARGIN_PX, crossAxis: false, flipAlignment: false}),
      fit(0),
      hide(),
    ],
  });
  style.left = `${x}px`;
  style.top = `${y}px`;
  style.visibility = middlewareData.hide?.referenceHidden ? 'hidden' : '';
}

interface PopupEvents {
  /** It has its size and its place for the first time. */
  onPlaced(): void;
  /** Safari on a phone leaves the focus where it is at a tap on the page. */
  onPressOutside(): void;
}

/**
 * Shows a popover in the top layer, where no dialog or scrolling box cuts it off, and keeps it at
 * its box and clear of a phone's keyboard. Call the result when it has gone.
 */
export function showPopup(popup: HTMLElement, box: HTMLElement, events: PopupEvents): () => void {
  const onPress = (event: Event): void => {
    const path = event.composedPath();
    if (!path.includes(popup) && !path.includes(box)) events.onPressOutside();
  };
  popup.showPopover();
  let {onPlaced}: Partial<PopupEvents> = events;
  const stopPlacing = autoUpdate(box, popup, () => {
    void place(popup, box).then(() => {
      onPlaced?.();
      onPlaced = undefined;
    });
  });
  document.addEventListener('pointerdown', onPress, {capture: true});
  return () => {
    stopPlacing();
    document.removeEventListener('pointerdown', onPress, {capture: true});
  };
}
