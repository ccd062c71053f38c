import {variantOf} from '../../engine/records/plan.js';
import {boxesAround, DIALOG} from '../../util/dom/flat-tree.js';
import type {MountedNode} from './mount.js';

function isPrimaryButtonInSight({plan, view}: MountedNode): boolean {
  const isPrimary = plan?.role === 'button' && variantOf(plan) === 'primary';
  return isPrimary && view?.box.checkVisibility() === true;
}

/** The button that Enter presses: the primary one, if exactly one can be pressed from there. */
export function findDefaultButton(field: Element, root: MountedNode): MountedNode | undefined {
  const dialog = boxesAround(field).find((box) => box.matches(DIALOG));
  const isInReach = ({view}: MountedNode): boolean =>
    !dialog || (view !== undefined && boxesAround(view.box).includes(dialog));
  const buttons = root.filter(isPrimaryButtonInSight).filter(isInReach);
  return buttons.length === 1 ? buttons[0] : undefined;
}
