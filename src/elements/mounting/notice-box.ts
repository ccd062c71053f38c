import {render} from 'lit';
import {boxesAround, DIALOG, hasBox} from '../../util/dom/flat-tree.js';
import {A2uiChild} from './page/page-child.js';

/** Where a box goes to show inside a dialog. */
interface DialogPlace {
  readonly parent: Element;
  readonly slot: string;
  readonly dialog: Element;
}

/** Beside the content of the Modal that is open inside `frame`, and shows an element. */
function placeInModal(boxes: Element[], frame: Element): DialogPlace | undefined {
  const inFrame = boxes.slice(0, boxes.indexOf(frame) + 1);
  for (const slot of inFrame.filter((box) => box instanceof HTMLSlotElement)) {
    const dialog = slot.closest('dialog[open]');
    const parent = slot.assignedElements()[0]?.parentElement;
    if (dialog && parent) return {parent, slot: slot.name, dialog};
  }
  return undefined;
}

/** In the child of an app's own dialog, since only there do our styles reach it. */
function placeInAppDialog(boxes: Element[], frame: Element): DialogPlace | undefined {
  const dialog = boxes.find((box) => box.matches(DIALOG));
  if (!dialog || boxesAround(frame).includes(dialog) || !hasBox(dialog)) return undefined;
  const holder = boxes.slice(0, boxes.indexOf(dialog)).findLast((box) => box instanceof A2uiChild);
  return holder && {parent: holder.box, slot: '', dialog};
}

function placeInDialog(element: Element | undefined, frame: Element): DialogPlace | undefined {
  const boxes = element ? boxesAround(element) : [];
  return placeInModal(boxes, frame) ?? placeInAppDialog(boxes, frame);
}

/** A box for notices: at the foot of a surface, or in the dialog that covers that. */
export class NoticeBox {
  readonly element = document.createElement('div');
  readonly #frame: HTMLElement;
  /** A dialog loses its size in whichever way it is closed, and the box then moves out. */
  readonly #dialogObserver = new ResizeObserver(([{target}]) => {
    if (!hasBox(target)) this.#place(undefined);
  });

  constructor(frame: HTMLElement, className: string) {
    this.#frame = frame;
    this.element.className = className;
  }

  /** Shows `content`, which is about the elements `subjects`. */
  show(content: unknown, subjects: readonly (Element | undefined)[]): void {
    render(content, this.element);
    this.#place(subjects.map((each) => placeInDialog(each, this.#frame)).findLast(Boolean));
  }

  hide(): void {
    render([], this.element);
    this.element.remove();
    this.#dialogObserver.disconnect();
  }

  #place(place: DialogPlace | undefined): void {
    const box = this.element;
    const parent = place?.parent ?? this.#frame;
    box.slot = place?.slot ?? '';
    if (box.parentNode === parent) return;
    parent.append(box);
    this.#dialogObserver.disconnect();
    if (place) this.#dialogObserver.observe(place.dialog);
  }
}
