import {variantOf} from '../../engine/records/plan.js';
import {mountOf, type MountedNode} from './mount.js';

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
