import {render} from 'lit';
import {boxesAround} from '../../util/dom/flat-tree.js';

/** The slot, in a dialog that is open inside `frame`, through which an element shows. */
function slotInOpenDialog(
  element: Element | undefined,
  frame: Element,
): HTMLSlotElement | undefined {
  const boxes = element ? boxesAround(element) : [];
  const inFrame = boxes.slice(0, boxes.indexOf(frame) + 1);
  return inFrame
    .filter((box) => box instanceof HTMLSlotElement)
    .find((slot) => slot.closest('dialog[open]'));
}

/** A box for notices: at the foot of a surface, or in the dialog that covers that. */
export class NoticeBox {
  readonly element = document.createElement('div');
  readonly #frame: HTMLElement;

  constructor(frame: HTMLElement, className: string) {
    this.#frame = frame;
    this.element.className = className;
  }

  /** Shows `content`, which is about the elements `subjects`. */
  show(content: unknown, subjects: readonly (Element | undefined)[]): void {
    render(content, this.element);
    this.#place(subjects.map((each) => slotInOpenDialog(each, this.#frame)).findLast(Boolean));
  }

  hide(): void {
    render([], this.element);
    this.element.remove();
  }

  #place(slot: HTMLSlotElement | undefined): void {
    const box = this.element;
    const parent = slot?.assignedElements()[0]?.parentElement ?? this.#frame;
    box.slot = slot?.name ?? '';
    if (box.parentNode === parent) return;
    parent.append(box);
    const moveOut = (): void => {
      if (box.parentNode === parent) this.#place(undefined);
    };
    slot?.closest('dialog')?.addEventListener('close', moveOut, {once: true});
  }
}
