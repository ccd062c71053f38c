import {registerCatalog} from 'a2ui-surface';
import {extendedCatalog} from 'a2ui-surface/extended';
import 'a2ui-surface/notation';
import 'a2ui-surface/progressive';
import 'a2ui-surface/v0.8';
import 'a2ui-surface/v1.0';
import '../themes/paper.css';
import '../themes/pop.css';
import '../themes/terminal.css';
import {Documents} from './documents.js';
import {clearActions, logAction, showData, showPicked} from './inspector.js';
import {Panes} from './panes.js';
import {Player} from './player.js';
import {Pointer} from './pointer.js';
import {Preview} from './preview.js';
import {showProblems} from './problems.js';
import {Reading} from './reading.js';
import {isLenient, watchSettings} from './settings.js';
import {streamOf} from './stream.js';
import './page.css';
import './gallery.css';
import './preview.css';
import './code.css';
import './readouts.css';
import './layout.css';

const EDIT_DELAY_MS = 150;

registerCatalog(extendedCatalog);

const $ = (selector) => document.querySelector(selector);
const panes = new Panes(onEdit);
const editor = panes.text;
const documents = new Documents(panes, onOpen);
const preview = new Preview($('a2ui-surface'), onPreviewChange);
const pointer = new Pointer($('a2ui-surface'), onPick);
const player = new Player(onStep);
/** What the editors held when they were last read. */
let reading;
/** The last reading that was fit to show. It lags behind while someone types a broken text. */
let shown;
/** Set while an edit waits to be read. Until then, places in the text are stale. */
let editTimer;
/** The AbortController of the stream that is playing, if any. */
let streaming;

function listProblems() {
  if (!editTimer) showProblems(reading, reading === shown ? preview.drawingFaults : [], panes);
}

function onPreviewChange() {
  if (!reading) return;
  const {surfaces} = preview;
  showData(surfaces);
  showPicked(pointer.picked, surfaces);
  const hasProblems = reading.problems.length > 0;
  const isAtEnd = !streaming && player.position === shown.entries.length;
  $('#blank').hidden = surfaces.some(({root}) => root) || preview.showsFallback;
  $('#blank').textContent =
    hasProblems && isAtEnd
      ? 'Nothing to show. The problems under the text say why.'
      : 'Nothing to show yet. A surface appears once it has a root component.';
  listProblems();
}

/** Tints a range of the text that `source` read, or none, unless the text has changed since. */
function pointOut(source, range, position = range?.from) {
  const isFresh = source === reading && !editTimer;
  editor.tint(isFresh ? range : undefined);
  if (isFresh && range && !editor.hasFocus) editor.reveal(position);
}

function showMessages() {
  streaming?.abort();
  streaming = undefined;
  $('#stream').ariaPressed = 'false';
  editor.tint();
  const messages = shown.entries.slice(0, player.position).map(({message}) => message);
  preview.show(messages, isLenient());
}

/** While someone types, the text is often broken, and the preview keeps what it has. */
function readEditors({isTyping = false} = {}) {
  clearTimeout(editTimer);
  editTimer = undefined;
  documents.save();
  reading = new Reading(panes.texts);
  const isPaused = isTyping && reading.isBroken && shown?.entries.length > 0;
  $('#paused').hidden = !isPaused;
  if (!isPaused) {
    shown = reading;
    player.load(shown.entries, {keepPlace: isTyping});
  }
  // A stream plays on with the text that it started with.
  if (!streaming) showMessages();
  onPreviewChange();
}

function onEdit(edit) {
  documents.noteEdit();
  clearTimeout(editTimer);
  editTimer = setTimeout(() => readEditors(edit), EDIT_DELAY_MS);
}

function onOpen() {
  streaming?.abort();
  streaming = undefined;
  $('#canvas').scrollTop = 0;
  clearActions();
  preview.reset();
  readEditors();
  const problem = reading.problems.find(({pane}) => !pane);
  if (problem) editor.reveal(problem.from);
}

function onStep() {
  showMessages();
  pointOut(shown, shown.entries[player.position - 1]?.written);
}

function onPick() {
  const {picked} = pointer;
  showPicked(picked, preview.surfaces);
  const isPicked = (id) => id === picked.record.id;
  pointOut(shown, picked && shown.placeOfRecord(picked.surfaceId, isPicked, player.position)?.span);
}

/** Sends the text as a model writes it, so that a message shows before it is complete. */
async function stream() {
  readEditors();
  const source = reading;
  streaming = new AbortController();
  const {signal} = streaming;
  $('#stream').ariaPressed = 'true';
  const onSent = (to) => signal.aborted || pointOut(source, {from: 0, to}, to);
  await preview.stream(streamOf(source, onSent), signal);
  if (!signal.aborted) showMessages();
}

watchSettings(showMessages);
addEventListener('a2ui-action', ({detail}) => logAction(detail));
$('#skip').addEventListener('click', () => $('#title').focus());
$('#clear').addEventListener('click', clearActions);
$('#stream').addEventListener('click', () => {
  if (streaming) showMessages();
  else stream();
});
documents.openFromAddress();
