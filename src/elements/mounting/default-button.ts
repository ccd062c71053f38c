import {variantOf} from '../../engine/records/plan.js';
import {mountOf, type MountedNode} from './mount.js';

/** The nodes that a component shows inside a dialog of its own. */
function nodesIn(dialog: HTMLDialogElement): MountedNode[] {
  return [...dialog.querySelectorAll('slot')]
    .flatMap((slot) => slot.assignedElements({flatten: true}))
    .flatMap((element) => mountOf(element)?.node ?? []);
}

function isPrimaryButtonInSight({plan, view}: MountedNode): boolean {
  const isPrimary = plan?.role === 'button' && variantOf(plan) === 'primary';
  return isPrimary && view?.element.checkVisibility() === true;
}

/** The button that Enter presses: the primary one, if exactly one can be pressed from there. */
export function findDefaultButton(event: Event, root: MountedNode): MountedNode | undefined {
  const path = event.composedPath();
  // A dialog of the page's, around the whole surface, narrows nothing.
  const insideSurface = path.slice(
    0,
    path.findIndex((target) => target === event.currentTarget),
  );
  const dialog = insideSurface.find((target) => target instanceof HTMLDialogElement);
  const tops = dialog ? nodesIn(dialog) : [root];
  const buttons = tops.flatMap((top) => top.filter(isPrimaryButtonInSight));
  return buttons.length === 1 ? buttons[0] : undefined;
}
