import {Editor} from './editor.js';

const $ = (selector) => document.querySelector(selector);

const PANES = {
  text: {
    label: 'A2UI messages, or a model’s reply',
    hint: 'Paste a model’s reply: JSON, JSON Lines or the notation, with any tags, fence or prose.',
  },
  results: {
    label: 'Tool results, as JSON',
    hint: 'A reply in the notation reads the result of the tool “orders” at $/orders. Give the results by name, such as {"orders": [{"id": 1}]}.',
  },
};
const NAMES = Object.keys(PANES);

/** The two editors of a document, `text` and `results`, with their tabs, Undo and Redo. */
export class Panes {
  /** The name of the one that shows. */
  shown;

  constructor(onEdit) {
    for (const name of NAMES) {
      this[name] = new Editor($(`#${name}-pane`), {
        ...PANES[name],
        onEdit: (edit) => {
          this.#drawHistory();
          onEdit(edit);
        },
      });
      const tab = $(`#${name}-tab`);
      tab.addEventListener('click', () => this.#show(name));
      tab.addEventListener('keydown', ({key}) => {
        if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
        this.#show(NAMES.find((other) => other !== name));
        $(`#${this.shown}-tab`).focus();
      });
    }
    $('#undo').addEventListener('click', () => this[this.shown].undo());
    $('#redo').addEventListener('click', () => this[this.shown].redo());
  }

  get texts() {
    return {text: this.text.text, results: this.results.text};
  }

  get saved() {
    return {text: this.text.saved, results: this.results.saved};
  }

  open(saved) {
    for (const name of NAMES) this[name].open(saved[name]);
    this.#show('text');
  }

  editorOf({pane = 'text'}) {
    return this[pane];
  }

  markProblems(problems) {
    for (const editor of [this.text, this.results]) {
      editor.markProblems(problems.filter((problem) => this.editorOf(problem) === editor));
    }
  }

  select({pane = 'text', ...range}) {
    this.#show(pane);
    this[pane].select(range);
  }

  #show(shown) {
    this.shown = shown;
    for (const name of NAMES) {
      const isShown = name === shown;
      $(`#${name}-pane`).hidden = !isShown;
      Object.assign($(`#${name}-tab`), {ariaSelected: String(isShown), tabIndex: isShown ? 0 : -1});
    }
    this.#drawHistory();
  }

  #drawHistory() {
    const {canUndo, canRedo} = this[this.shown];
    $('#undo').ariaDisabled = String(!canUndo);
    $('#redo').ariaDisabled = String(!canRedo);
  }
}
