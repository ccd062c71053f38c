import {ContextEvent} from '@lit/context';
import {boxesAround} from '../../../src/util/dom/flat-tree.js';
import {defineLabels} from '../../base/labels.js';
import {surfaceContext} from '../../contract.js';

const listLabel = defineLabels({
  en: {printedRows: 'Only rows {first} to {last} of {count} are printed.'},
  de: {printedRows: 'Nur die Zeilen {first} bis {last} von {count} werden gedruckt.'},
  es: {printedRows: 'Solo se imprimen las filas {first} a {last} de {count}.'},
  fr: {printedRows: 'Seules les lignes {first} à {last} sur {count} sont imprimées.'},
});

/** Rows are counted from 1. */
type PrintedRows = Readonly<Record<'first' | 'last' | 'count', number>>;

/**
 * Only the window of a long list is printed, since other rows could not be drawn in time. This says
 * so on the paper, and brings the person back to their place afterwards.
 */
export class PrintedWindow {
  readonly note = document.createElement('div');
  readonly #list: HTMLElement;
  readonly #printedRows: () => PrintedRows;
  readonly #printMedia = matchMedia('print');
  /** The list is short on paper, so the boxes around it lose how far they were scrolled. */
  #scrolled: {box: Element; top: number; left: number}[] = [];

  constructor(list: HTMLElement, printedRows: () => PrintedRows) {
    this.#list = list;
    this.#printedRows = printedRows;
    this.note.className = 'print-note';
  }

  connect(): void {
    addEventListener('beforeprint', this.#onBeforePrint);
    addEventListener('afterprint', this.#onAfterPrint);
    // A tool that makes PDFs may only switch the media type.
    this.#printMedia.addEventListener('change', this.#writeNote);
  }

  disconnect(): void {
    removeEventListener('beforeprint', this.#onBeforePrint);
    removeEventListener('afterprint', this.#onAfterPrint);
    this.#printMedia.removeEventListener('change', this.#writeNote);
  }

  readonly #onBeforePrint = (): void => {
    this.#scrolled = boxesAround(this.#list)
      .map((box) => ({box, top: box.scrollTop, left: box.scrollLeft}))
      .filter(({top, left}) => top !== 0 || left !== 0);
    this.#writeNote();
  };

  readonly #onAfterPrint = (): void => {
    for (const {box, top, left} of this.#scrolled.splice(0)) {
      box.scrollTo({top, left, behavior: 'instant'});
    }
  };

  readonly #writeNote = (): void => {
    const request = new ContextEvent(surfaceContext, this.#list, ({locale}) => {
      const {first, last, count} = this.#printedRows();
      this.note.textContent = listLabel(locale, 'printedRows', {
        first: first.toLocaleString(locale),
        last: last.toLocaleString(locale),
        count: count.toLocaleString(locale),
      });
    });
    this.#list.dispatchEvent(request);
  };
}
