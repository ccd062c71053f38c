// The person's work, by the id of its document. Each piece has the saved `text` and `results`
// editors. One on an example says if it `isEdited`. A document of their own has a `title`, an
// `about`, the time when it was `created` and its `original` texts.
import {forget, load, store, storedKeys, watchStorage} from './storage.js';

const FOLDER = 'work/';

const pieces = new Map();
/** The ids of those that only this page holds. */
const unstored = new Set();

function loadPiece(key) {
  const id = key.slice(FOLDER.length);
  const piece = load(key);
  const isSound = [piece?.text, piece?.results].every((saved) => typeof saved?.doc === 'string');
  if (isSound) pieces.set(id, piece);
  else pieces.delete(id);
  return id;
}

for (const key of storedKeys()) {
  if (key.startsWith(FOLDER)) loadPiece(key);
}

addEventListener('beforeunload', (event) => {
  if (unstored.size) event.preventDefault();
});

/** Two texts as the editors open them, with no history. */
export const unsaved = ({text, results}) => ({text: {doc: text}, results: {doc: results}});

export const workOn = (id) => pieces.get(id);

export const isStored = (id) => !unstored.has(id);

export function keep(id, piece) {
  pieces.set(id, piece);
  const texts = {text: piece.text.doc, results: piece.results.doc};
  // Where there is no room for the history, there may be for the texts.
  const fits = store(FOLDER + id, piece) || store(FOLDER + id, {...piece, ...unsaved(texts)});
  if (fits) unstored.delete(id);
  else unstored.add(id);
}

export function discard(id) {
  pieces.delete(id);
  unstored.delete(id);
  forget(FOLDER + id);
}

/** The person's own documents, newest first, as the gallery lists examples. */
export const ownDocuments = () =>
  [...pieces]
    .filter(([, {original}]) => original)
    .sort(([, a], [, b]) => b.created - a.created)
    .map(([id, {title, about, original}]) => ({id, title, about, original}));

/** Adds a document, unless one has these very texts. Gives its id. */
export function addDocument({title, about, text, results = ''}) {
  // The editor has one kind of line break, and a byte order mark is no part of a text.
  const original = {text: text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), results};
  const own = ownDocuments();
  const same = own.find(({id}) => {
    const piece = pieces.get(id);
    const hasTexts = piece.text.doc === original.text && piece.results.doc === results;
    return hasTexts && piece.title.startsWith(title);
  });
  if (same) return same.id;

  const titles = new Set(own.map((each) => each.title));
  let freeTitle = title;
  for (let count = 2; titles.has(freeTitle); count++) freeTitle = `${title} (${count})`;
  const id = `my-${crypto.randomUUID().slice(0, 8)}`;
  keep(id, {title: freeTitle, about, created: Date.now(), original, ...unsaved(original)});
  return id;
}

/** Calls `onChange` with the id of each document that another tab changes. */
export function watchWork(onChange) {
  watchStorage((key) => {
    const isNews = key.startsWith(FOLDER) && isStored(key.slice(FOLDER.length));
    if (isNews) onChange(loadPiece(key));
  });
}
