import {registerCatalog} from 'a2ui-surface';
import {extendedCatalog} from 'a2ui-surface/extended';
import 'a2ui-surface/progressive';
import 'a2ui-surface/v0.8';
import 'a2ui-surface/v1.0';
import {examples, readExample} from '../examples/index.js';
import '../themes/paper.css';
import '../themes/pop.css';
import '../themes/terminal.css';
import {readAnswer} from './answer.js';
import {Editor} from './editor.js';
import {watchFiles} from './files.js';
import {showGallery} from './gallery.js';
import {clearActions, logAction, showData} from './inspector.js';
import {Player} from './player.js';
import {Preview} from './preview.js';
import {checkMessages, placeDrawingFault, showProblems} from './problems.js';
import {isLenient, watchSettings} from './settings.js';
import {readSource} from './source.js';
import './page.css';
import './code.css';

const EDIT_DELAY_MS = 150;
const CHUNK_MS = 25;
const MOST_CHUNKS = 300;
const SMALLEST_CHUNK = 16;

registerCatalog(extendedCatalog);

const $ = (selector) => document.querySelector(selector);
const editor = new Editor($('#editor'), onEdit);
const preview = new Preview($('a2ui-surface'), onPreviewChange);
const player = new Player(onStep);
/** The edited text of each example or file, so that a look at another loses nothing. */
const drafts = new Map();
/** The example or file that is open. */
let current;
/** The one that was last asked for, which may still be loading. */
let wanted;
/** What the editor's text held when it was last read. */
let source = readSource('');
/** The last entries that were fit to show. They lag behind `source` while its JSON is broken. */
let shown = [];
let problems = [];
/** The problems that the page lists, as JSON. */
let listed;
/** Set while an edit waits to be read. Until then, places in the text are stale. */
let editTimer;
/** The AbortController of the stream that is playing, if any. */
let streaming;

const showsSource = () => source.entries === shown;

function listProblems() {
  const faults = showsSource() ? preview.drawingFaults : [];
  const placedFaults = faults.map((error) => placeDrawingFault(shown, error));
  const all = [...problems, ...placedFaults].sort((a, b) => a.from - b.from);
  const json = JSON.stringify(all);
  // Marking the same problems again would close the tooltip under the pointer.
  if (editTimer || json === listed) return;
  listed = json;
  showProblems(all, editor);
}

function onPreviewChange() {
  showData(preview.surfaces);
  $('#blank').hidden = problems.length > 0 || preview.surfaces.some(({root}) => root);
  listProblems();
}

function showMessages() {
  streaming?.abort();
  const messages = shown.slice(0, player.position).map(({message}) => message);
  preview.show(messages, isLenient());
}

/** While someone types, the text is often not JSON, and the preview keeps what it has. */
function readEditor({isEdit}) {
  clearTimeout(editTimer);
  editTimer = undefined;
  listed = undefined;
  source = readAnswer(editor.text) ?? readSource(editor.text);
  const isPaused = isEdit && source.syntaxProblems.length > 0;
  $('#paused').hidden = !isPaused;
  problems = [...source.syntaxProblems];
  if (!isPaused) {
    problems.push(...checkMessages(source.entries, isLenient()));
    shown = source.entries;
    player.load(shown, {keepPlace: isEdit});
  }
  editor.tint();
  showMessages();
  listProblems();
}

function onEdit() {
  streaming?.abort();
  drafts.set(current, editor.text);
  clearTimeout(editTimer);
  editTimer = setTimeout(() => readEditor({isEdit: true}), EDIT_DELAY_MS);
}

function onStep() {
  showMessages();
  const placesAreFresh = showsSource() && !editTimer;
  const span = placesAreFresh ? shown[player.position - 1]?.span() : undefined;
  editor.tint(span);
  if (span) editor.reveal(span.from);
}

/** Yields `text` at a model's pace, and tints what has been sent. */
async function* chunksOf(text, signal) {
  const size = Math.max(SMALLEST_CHUNK, Math.ceil(text.length / MOST_CHUNKS));
  for (let from = 0; from < text.length && !signal.aborted; from += size) {
    editor.tint({from: 0, to: Math.min(from + size, text.length)});
    editor.reveal(from);
    yield text.slice(from, from + size);
    await new Promise((resolve) => setTimeout(resolve, CHUNK_MS));
  }
}

/** Sends the text as a model writes it, so that a message shows before it is complete. */
async function stream() {
  readEditor({isEdit: false});
  streaming = new AbortController();
  const {signal} = streaming;
  signal.addEventListener('abort', () => {
    streaming = undefined;
    $('#stream').ariaPressed = 'false';
    editor.tint();
    preview.reset();
  });
  $('#stream').ariaPressed = 'true';
  await preview.stream(chunksOf(editor.text, signal), signal);
  if (!signal.aborted) showMessages();
}

/** The text of an example or a file, and the line that describes it. */
async function read(item) {
  try {
    const text = await (item.upload ? item.upload.text() : readExample(item));
    return {text, about: item.about};
  } catch (error) {
    return {text: '', about: `This could not be read. ${error.message}`};
  }
}

async function open(item) {
  wanted = item;
  const {text, about} = drafts.has(item)
    ? {text: drafts.get(item), about: item.about}
    : await read(item);
  if (wanted !== item) return;
  current = item;
  document.title = `${item.title} · a2ui-surface playground`;
  $('#title').textContent = item.title;
  $('#about').textContent = about;
  $('#canvas').scrollTop = 0;
  showGallery(item);
  clearActions();
  preview.reset();
  editor.open(text);
  readEditor({isEdit: false});
  if (problems.length) editor.reveal(problems[0].from);
}

const openFromAddress = () =>
  open(examples.find(({id}) => `#${id}` === location.hash) ?? examples[0]);

watchSettings(() => readEditor({isEdit: !$('#paused').hidden}));
watchFiles((file) => {
  history.pushState(null, '', location.pathname);
  open({
    title: file.name,
    about: 'Your file. It is read in this page, and is not uploaded.',
    upload: file,
  });
});
addEventListener('hashchange', openFromAddress);
addEventListener('a2ui-action', ({detail}) => logAction(detail));
$('#skip').addEventListener('click', () => $('#title').focus());
$('#clear').addEventListener('click', clearActions);
$('#stream').addEventListener('click', () => {
  if (streaming) showMessages();
  else stream();
});
$('#reset').addEventListener('click', () => {
  drafts.delete(current);
  open(current);
});
openFromAddress();
