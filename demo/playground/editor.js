import {json} from '@codemirror/lang-json';
import {syntaxHighlighting} from '@codemirror/language';
import {setDiagnostics} from '@codemirror/lint';
import {EditorState, StateEffect, StateField} from '@codemirror/state';
import {Decoration, EditorView} from '@codemirror/view';
import {classHighlighter} from '@lezer/highlight';
import {basicSetup} from 'codemirror';

const setCurrent = StateEffect.define();
const currentMark = Decoration.mark({class: 'current-message'});
const currentMessage = StateField.define({
  create: () => Decoration.none,
  update: (marks, {effects, changes}) =>
    effects.find((effect) => effect.is(setCurrent))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** `reveal` must not scroll the page too: on a phone, that would hide the preview. */
const revealInEditorOnly = EditorView.scrollHandler.of((view, {head}, {y}) => {
  const isReveal = y === 'start';
  if (!isReveal) return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 4;
  return true;
});

/** The JSON editor. Tab leaves it, as it leaves any other field. */
export class Editor {
  #view;
  #extensions;

  constructor(parent, onEdit) {
    this.#extensions = [
      basicSetup,
      json(),
      syntaxHighlighting(classHighlighter),
      currentMessage,
      revealInEditorOnly,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': 'A2UI messages, as JSON, JSON Lines or the notation',
        tabindex: '0',
      }),
      EditorView.updateListener.of(({docChanged}) => {
        if (docChanged) onEdit();
      }),
      // The page opens a dropped file; the editor would insert it.
      EditorView.domEventHandlers({drop: ({dataTransfer}) => dataTransfer.files.length > 0}),
    ];
    this.#view = new EditorView({parent, extensions: this.#extensions});
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Starts another document, with a history of its own. */
  open(doc) {
    this.#view.setState(EditorState.create({doc, extensions: this.#extensions}));
    this.#view.scrollDOM.scrollTop = 0;
  }

  lineAt(position) {
    return this.#view.state.doc.lineAt(position).number;
  }

  markProblems(problems) {
    const diagnostics = problems.map(({from, to, message}) => ({
      from,
      to,
      message,
      severity: 'error',
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Tints a range, or none. */
  tint(range) {
    const marks = range ? currentMark.range(range.from, range.to) : [];
    this.#view.dispatch({effects: setCurrent.of(Decoration.set(marks))});
  }

  reveal(position) {
    this.#view.dispatch({effects: EditorView.scrollIntoView(position, {y: 'start'})});
  }

  select({from, to}) {
    this.#view.dispatch({
      selection: {anchor: from, head: to},
      effects: EditorView.scrollIntoView(from, {y: 'center'}),
    });
    this.#view.focus();
  }
}
