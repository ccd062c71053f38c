// An app's own tabs or panel show a field only after their effects and their animation.
import {boxesAround} from '../../../util/dom/flat-tree.js';
import {focusedElement} from '../../../util/dom/focus.js';
import type {Mount, MountedNode} from '../mount.js';
import {Outlet} from './outlet.js';

const PATIENCE_MS = 1000;

export const isInsideOutlet = ({parent}: MountedNode): boolean =>
  parent !== undefined && (parent.view?.box instanceof Outlet || isInsideOutlet(parent));

/** It stops once the focus has moved, whether to this element or, by the person, to another. */
export async function focusOnceItCan({element, box}: Mount): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  const former = focusedElement();
  if (former && boxesAround(former).includes(box)) return;
  // The button loses the focus if it was in the panel that closes.
  const isWaiting = (): boolean => [former, document.body].includes(focusedElement());
  element.focus({preventScroll: true});
  while (isWaiting() && performance.now() < deadline) {
    await new Promise(requestAnimationFrame);
    if (isWaiting()) element.focus({preventScroll: true});
  }
}
