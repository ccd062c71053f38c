import {html} from 'lit';
import {examples, readExample} from '../examples/index.js';
import {download, watchFiles} from './files.js';
import {showGallery} from './gallery.js';
import {isLink, linkTo, readLink} from './link.js';
import {clearNotice, notify} from './notice.js';
import {components, showReference} from './reference.js';
import {
  addDocument,
  discard,
  isStored,
  keep,
  ownDocuments,
  unsaved,
  watchWork,
  workOn,
} from './work.js';

const BLANK = {text: '', results: ''};

const $ = (selector) => document.querySelector(selector);
const find = (id) => [...examples, ...components, ...ownDocuments()].find((each) => each.id === id);

async function originalOf(item) {
  if (item.original) return item.original;
  const [text, results] = await Promise.all([
    readExample(item),
    item.results ? readExample({file: item.results}) : '',
  ]);
  return {text, results};
}

/** Opens the document that the address names, and keeps what the person does to it. */
export class Documents {
  #panes;
  #onOpen;
  /** The example, component or document of the person's own that is open. */
  #current;
  /** Its texts before any edit. */
  #original;
  /** It has edits that were not kept yet. */
  #isDirty = false;

  /** `onOpen` is called whenever the preview is to start over. */
  constructor(panes, onOpen) {
    this.#panes = panes;
    this.#onOpen = onOpen;
    const about = 'Your document. It is kept in this browser, and is not uploaded.';
    const buttons = {
      new: () => {
        history.pushState(null, '', `#${addDocument({title: 'Untitled', about, text: ''})}`);
        // Once it is open, it is ready for a paste.
        this.openFromAddress().then(() => panes.select({from: 0, to: 0}));
      },
      // The second half of a double click would save a second file.
      download: ({detail}) => detail > 1 || this.#download(),
      share: () => this.#share(),
      delete: () => this.#delete(),
      reset: () => this.#reset(),
    };
    for (const [id, run] of Object.entries(buttons)) $(`#${id}`).addEventListener('click', run);
    watchFiles((file) =>
      file.text().then(
        (text) => location.assign(`#${addDocument({title: file.name, about, text})}`),
        (error) => notify(`${file.name} could not be read. ${error.message}`),
      ),
    );
    watchWork((id) => {
      const piece = workOn(id);
      if (id === this.#current?.id && piece && !this.#isDirty) this.#start(piece);
      this.#drawGallery();
    });
    addEventListener('hashchange', () => this.openFromAddress());
    // This runs before the listener that warns of work which could not be stored.
    addEventListener('beforeunload', () => this.save(), {capture: true});
    document.addEventListener('visibilitychange', () => this.save());
  }

  noteEdit() {
    this.#isDirty = true;
  }

  save() {
    if (!this.#isDirty || !this.#current) return;
    this.#isDirty = false;
    const {id, title, about, original} = this.#current;
    const {text, results} = this.#panes.texts;
    const isEdited = text !== this.#original.text || results !== this.#original.results;
    // Another tab may have deleted it.
    const own = original && {title, about, original, created: workOn(id)?.created ?? Date.now()};
    keep(id, {...own, ...this.#panes.saved, isEdited});
    this.#drawGallery();
  }

  async openFromAddress() {
    clearNotice();
    const {hash} = location;
    if (isLink(hash)) return this.#openLink(hash);
    const item = find(hash.slice(1));
    if (!item && hash) notify('This browser has no such document. To share one, use Copy link.');
    return this.#open(item ?? examples[0]);
  }

  /** The link's document becomes a new one, so it replaces nothing. */
  async #openLink(hash) {
    let item = this.#current ?? examples[0];
    try {
      const about = 'From a link. This copy is yours, and is kept in this browser.';
      item = find(addDocument({...(await readLink(hash)), about}));
    } catch (error) {
      notify(`This link could not be opened. ${error.message}`);
    }
    if (location.hash === hash) await this.#replaceWith(item);
  }

  #replaceWith(item) {
    history.replaceState(null, '', `#${item.id}`);
    return this.#open(item);
  }

  async #open(item) {
    const {hash} = location;
    const original = await originalOf(item).catch((error) => {
      notify(`${item.title} could not be read. ${error.message}`);
      return BLANK;
    });
    if (location.hash !== hash) return;
    this.save();
    this.#current = item;
    this.#original = original;
    document.title = `${item.title} · a2ui-surface playground`;
    $('#title').textContent = item.title;
    $('#about').textContent = item.about;
    $('#delete').hidden = !item.original;
    showReference(item);
    this.#drawGallery();
    this.#start(workOn(item.id));
  }

  #start(piece) {
    this.#panes.open(piece ?? unsaved(this.#original));
    // An example that was reset follows its file, whose dates move with the day.
    if (piece && !piece.isEdited && this.#original !== BLANK) {
      for (const [name, text] of Object.entries(this.#original)) this.#panes[name].replace(text);
    }
    this.#onOpen();
  }

  #drawGallery() {
    if (!this.#current) return;
    showGallery(this.#current);
    $('#unstored').hidden = isStored(this.#current.id);
  }

  #reset() {
    const {shown} = this.#panes;
    this.#panes[shown].replace(this.#original[shown]);
    this.#onOpen();
  }

  #download() {
    const {shown, texts} = this.#panes;
    download(shown === 'results' ? 'results' : this.#current.title, texts[shown]);
  }

  async #share() {
    let link;
    try {
      link = await linkTo({title: this.#current.title, ...this.#panes.texts});
      await navigator.clipboard.writeText(link);
      notify('The link is copied. It holds the messages and the tool results.');
    } catch (error) {
      if (link) notify(html`The browser would not copy it. Copy <a href=${link}>this link</a>.`);
      else notify(`${error.message} Use Download.`);
    }
  }

  async #delete() {
    this.save();
    const {id, title} = this.#current;
    const piece = workOn(id);
    discard(id);
    await this.#replaceWith(ownDocuments()[0] ?? examples[0]);
    const run = () => {
      keep(id, piece);
      location.hash = id;
    };
    notify(`${title} is deleted.`, piece && {label: 'Bring it back', run});
    $('#notice button').focus();
  }
}
