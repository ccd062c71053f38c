import {historyField, isolateHistory, redo, redoDepth, undo, undoDepth} from '@codemirror/commands';
import {json} from '@codemirror/lang-json';
import {syntaxHighlighting} from '@codemirror/language';
import {setDiagnostics} from '@codemirror/lint';
import {EditorState, StateEffect, StateField} from '@codemirror/state';
import {Decoration, EditorView, placeholder} from '@codemirror/view';
import {classHighlighter} from '@lezer/highlight';
import {basicSetup} from 'codemirror';

const SAVED_FIELDS = {history: historyField};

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

const isKeystroke = (change) =>
  ['input', 'delete'].some((kind) => change.isUserEvent(kind)) &&
  !change.isUserEvent('input.paste');

/** A text with its history. Tab leaves it, as it leaves any other field. */
export class Editor {
  #view;
  #extensions;

  constructor(parent, {label, hint, onEdit}) {
    this.#extensions = [
      basicSetup,
      json(),
      syntaxHighlighting(classHighlighter),
      currentMessage,
      revealInEditorOnly,
      EditorView.lineWrapping,
      placeholder(hint),
      EditorView.contentAttributes.of({'aria-label': label, tabindex: '0'}),
      EditorView.updateListener.of(({docChanged, transactions}) => {
        if (docChanged) onEdit({isTyping: transactions.some(isKeystroke)});
      }),
      // The page opens a dropped file; the editor would insert it.
      EditorView.domEventHandlers({drop: ({dataTransfer}) => dataTransfer.files.length > 0}),
    ];
    this.#view = new EditorView({parent, extensions: this.#extensions});
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get hasFocus() {
    return this.#view.hasFocus;
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo() {
    return redoDepth(this.#view.state) > 0;
  }

  /** The text as `doc`, with its selection and its history, as JSON. */
  get saved() {
    return this.#view.state.toJSON(SAVED_FIELDS);
  }

  /** Starts on what `saved` gave, or on `{doc}` alone. */
  open(saved) {
    const config = {extensions: this.#extensions};
    this.#view.setState(
      saved.history
        ? EditorState.fromJSON(saved, config, SAVED_FIELDS)
        : EditorState.create({...config, doc: saved.doc}),
    );
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** Replaces the text, in one step that can be undone. */
  replace(insert) {
    if (insert === this.text) return;
    this.#view.dispatch({
      changes: {from: 0, to: this.#view.state.doc.length, insert},
      annotations: isolateHistory.of('full'),
    });
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  lineAt(position) {
    return this.#view.state.doc.lineAt(position).number;
  }

  markProblems(problems) {
    const diagnostics = problems.map(({from, to, message, severity}) => ({
      from,
      to,
      message,
      severity,
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Tints a range, or none. */
  tint(range) {
    const marks = range?.to > range?.from ? currentMark.range(range.from, range.to) : [];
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
