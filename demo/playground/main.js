import {registerCatalog} from 'a2ui-surface';
import {extendedCatalog} from 'a2ui-surface/extended';
import 'a2ui-surface/progressive';
import 'a2ui-surface/v0.8';
import 'a2ui-surface/v1.0';
import {examples, readExample} from '../examples/index.js';
import '../themes/paper.css';
import '../themes/pop.css';
import '../themes/terminal.css';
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

registerCatalog(extendedCatalog);

const $ = (selector) => document.querySelector(selector);
const editor = new Editor($('#editor'), onEdit);
const preview = new Preview($('a2ui-surface'), onPreviewChange);
const player = new Player(onStep);
/** The edited text of each example or file, so that a look at another loses nothing. */
const drafts = new Map();
/** The example or file that is open, and the one that was last asked for. */
let current, wanted;
/** What the editor's text holds, and the last messages that were fit to show. */
let source = readSource('');
let shown = [];
let problems = [];
let listed, editTimer, streaming;

function listProblems() {
  const faults = source.entries === shown ? preview.drawingFaults : [];
  const all = [...problems, ...faults.map((error) => placeDrawingFault(shown, error))].sort(
    (a, b) => a.from - b.from,
  );
  // Places are stale until an edit has been read, and marking again would close the tooltip under the pointer.
  if (editTimer || listed === JSON.stringify(all)) return;
  listed = JSON.stringify(all);
  showProblems(all, editor);
}

function onPreviewChange() {
  showData(preview.surfaces);
  $('#blank').hidden = problems.length > 0 || preview.surfaces.some(({root}) => root);
  listProblems();
}

function showMessages() {
  streaming?.abort();
  preview.show(
    shown.slice(0, player.position).map(({message}) => message),
    isLenient(),
  );
}

/** While someone types, the text is often not JSON, and the preview keeps what it has. */
function readEditor({isEdit}) {
  editTimer = listed = clearTimeout(editTimer);
  source = readSource(editor.text);
  const isPaused = isEdit && source.syntaxProblems.length > 0;
  problems = [
    ...source.syntaxProblems,
    ...(isPaused ? [] : checkMessages(source.entries, isLenient())),
  ];
  $('#paused').hidden = !isPaused;
  if (!isPaused) player.load((shown = source.entries), isEdit);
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
  const span =
    source.entries === shown && !editTimer ? shown[player.position - 1]?.span() : undefined;
  editor.tint(span);
  if (span) editor.reveal(span.from);
}

/** Sends the text as a model writes it, so that a message shows before it is complete. */
async function stream() {
  readEditor({isEdit: false});
  const {text} = editor;
  const {signal} = (streaming = new AbortController());
  const size = Math.max(16, Math.ceil(text.length / MOST_CHUNKS));
  async function* chunks() {
    for (let from = 0; from < text.length && !signal.aborted; from += size) {
      editor.tint({from: 0, to: Math.min(from + size, text.length)});
      editor.reveal(from);
      yield text.slice(from, from + size);
      await new Promise((resolve) => setTimeout(resolve, CHUNK_MS));
    }
  }
  signal.addEventListener('abort', () => {
    streaming = undefined;
    $('#stream').ariaPressed = 'false';
    editor.tint();
    preview.reset();
  });
  $('#stream').ariaPressed = 'true';
  await preview.stream(chunks(), signal);
  if (!signal.aborted) showMessages();
}

async function open(item) {
  wanted = item;
  let {about} = item;
  const text =
    drafts.get(item) ??
    (await (item.upload?.text() ?? readExample(item)).catch((error) => {
      about = `This could not be read. ${error.message}`;
      return '';
    }));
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
$('#stream').addEventListener('click', () => (streaming ? showMessages() : stream()));
$('#reset').addEventListener('click', () => {
  drafts.delete(current);
  open(current);
});
openFromAddress();
