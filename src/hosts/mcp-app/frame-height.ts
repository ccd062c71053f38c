// The host makes the frame as high as the view asks. A dialog or a popup takes no room in the page,
// and yet cannot leave the frame, so the view asks for their room too.
import type {App} from '@modelcontextprotocol/ext-apps';
import {boxesAround} from '../../util/dom/flat-tree.js';
import {focusedElement} from '../../util/dom/focus.js';

/** In pixels. A dialog keeps this clear above and below it, in all. */
const DIALOG_MARGINS = 64;
/** A higher one scrolls, since it might not fit the screen. */
const HIGHEST_DIALOG = 640;
const POPUP_MARGINS = 16;
const HIGHEST_POPUP = 320;

/** The height that it would have if nothing in it had to scroll. */
function fullHeightOf(box: HTMLElement): number {
  const hidden = [...box.children].map((child) => child.scrollHeight - child.clientHeight);
  return box.offsetHeight + Math.max(0, ...hidden);
}

function roomForDialog(dialog: HTMLDialogElement): number {
  return Math.min(fullHeightOf(dialog), HIGHEST_DIALOG) + DIALOG_MARGINS;
}

/** A popup belongs to the control that has the focus, and goes below or above it. */
function roomForPopup(focused: Element): number {
  const root = focused.getRootNode();
  const popup = root instanceof ShadowRoot && root.querySelector<HTMLElement>(':popover-open');
  if (!popup) return 0;
  const height = Math.min(fullHeightOf(popup), HIGHEST_POPUP) + POPUP_MARGINS;
  const {top, bottom} = root.host.getBoundingClientRect();
  return top >= height ? innerHeight : bottom + height;
}

/** Tells the host how high the frame should be, whenever that changes. */
export class FrameHeight {
  readonly #app: App;
  /** A dialog is found by the focus, and may lose that when it no longer scrolls. */
  readonly #dialogs = new Set<HTMLDialogElement>();
  #asked = 0;
  /** It only grows while something is open, so that the frame keeps still during a search. */
  #overlayRoom = 0;
  #isScheduled = false;

  constructor(app: App) {
    this.#app = app;
  }

  start(): void {
    new ResizeObserver(() => this.#measure()).observe(document.body);
    for (const type of ['focusin', 'click', 'keydown', 'input']) {
      addEventListener(type, () => this.update(), {capture: true});
    }
    addEventListener('click', notePress, {capture: true});
    addEventListener('keydown', notePress, {capture: true});
    // A frame that has no height yet, or is out of view, may not be rendered and observed.
    this.#measure();
  }

  update(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => {
      this.#isScheduled = false;
      this.#measure();
    });
  }

  #measure(): void {
    const needed = this.#roomForOverlays();
    this.#overlayRoom = needed && Math.max(needed, this.#overlayRoom);
    // No event leaves a shadow root when one of them closes or grows.
    if (needed) this.update();

    const wanted = Math.max(document.body.getBoundingClientRect().height, this.#overlayRoom);
    const height = Math.min(Math.ceil(wanted), this.#highest);
    if (height === this.#asked) return;
    this.#asked = height;
    void this.#app.sendSizeChanged({height});
  }

  #roomForOverlays(): number {
    const focused = focusedElement() ?? document.body;
    for (const box of boxesAround(focused)) {
      if (box instanceof HTMLDialogElement) this.#dialogs.add(box);
    }
    for (const dialog of this.#dialogs) {
      if (!dialog.open || !dialog.isConnected) this.#dialogs.delete(dialog);
    }
    return Math.max(roomForPopup(focused), ...[...this.#dialogs].map(roomForDialog));
  }

  get #highest(): number {
    const dimensions = this.#app.getHostContext()?.containerDimensions ?? {};
    if ('height' in dimensions) return Number(dimensions.height);
    return ('maxHeight' in dimensions && Number(dimensions.maxHeight)) || Infinity;
  }
}

/** The page's styles open a dialog at this height. */
function notePress(event: Event): void {
  const path = event.composedPath();
  const [target] = path;
  if (!(target instanceof Element) || path.some((box) => box instanceof HTMLDialogElement)) return;
  document.body.style.setProperty('--pressed-at', `${target.getBoundingClientRect().top}px`);
}
