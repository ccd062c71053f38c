import type {ReactiveController, ReactiveElement} from 'lit';
import {awaitingCatalog} from '../../catalog/registry.js';
import type {EngineCore} from '../../engine/core.js';
import {causeOf, quote} from '../../protocol/errors.js';
import {withoutMissingCatalogs} from './missing-catalogs.js';
import {checkSaved, type SavedChat} from './saved-chat.js';

interface PersistedChat extends ReactiveElement {
  readonly persist: string | null | undefined;
  readonly core: EngineCore;
  save(options: {drafts: boolean}): SavedChat;
  restore(saved: SavedChat): void;
}

/** Where the conversation on screen came from, and where its surfaces went. */
interface Opened {
  readonly storageKey: string;
  readonly core: EngineCore;
  /** Some of its surfaces could not be rebuilt, perhaps because their catalog is yet to come. */
  isPartial: boolean;
  /** The catalogs that they wait for. That is no fault until the chat goes on without them. */
  missingIds?: string[];
}

const KEY_PREFIX = 'a2ui-chat:';
/** A tab that crashes, or that a phone discards, loses no more than this. */
const LONGEST_DELAY_MS = 1000;
const EDIT_EVENTS = ['input', 'click'];

const surfaceCount = ({messages}: SavedChat): number =>
  messages.filter((message) => 'a2ui' in message).length;

/** Keeps a chat in `sessionStorage`, under its `persist` key. */
export class PersistenceController implements ReactiveController {
  readonly #chat: PersistedChat;
  readonly #report: (message: string) => void;
  #opened: Opened | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasFailed = false;

  constructor(chat: PersistedChat, report: (message: string) => void) {
    this.#chat = chat;
    this.#report = report;
    chat.addController(this);
    for (const type of EDIT_EVENTS) chat.addEventListener(type, () => this.#saveSoon());
  }

  /** Opens the conversation of the chat's key, unless it is open. Another key is another one. */
  follow(): void {
    const {persist, core} = this.#chat;
    const storageKey = persist ? KEY_PREFIX + persist : undefined;
    const former = this.#opened;
    if (storageKey === former?.storageKey && (!former || core === former.core)) return;
    this.#save();
    this.#opened = storageKey ? {storageKey, core, isPartial: false} : undefined;
    if (former && storageKey && storageKey !== former.storageKey) {
      this.#chat.restore({messages: []});
    }
    this.#open();
  }

  /** If the tab dies while the agent acts, the chat must still know what it has sent. */
  willSend(): void {
    for (const id of this.#opened?.missingIds?.splice(0) ?? []) {
      this.#report(`A saved surface is lost, since the catalog ${quote(id)} is not registered.`);
    }
    if (this.#opened) this.#opened.isPartial = false;
    if (this.#chat.isConnected) this.#save();
  }

  hostConnected(): void {
    addEventListener('pagehide', this.#save);
    document.addEventListener('visibilitychange', this.#save);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.#save);
    document.removeEventListener('visibilitychange', this.#save);
    awaitingCatalog.delete(this.#openAgain);
    this.#save();
  }

  hostUpdated(): void {
    this.#saveSoon();
  }

  #open(): void {
    const opened = this.#opened;
    if (!opened) return;
    try {
      const stored = sessionStorage.getItem(opened.storageKey);
      if (!stored) return;
      const saved: SavedChat = JSON.parse(stored);
      checkSaved(saved);
      const {chat, missingIds} = withoutMissingCatalogs(saved, opened.core);
      this.#chat.restore(chat);
      opened.missingIds = missingIds;
      opened.isPartial = surfaceCount(this.#chat.save({drafts: false})) < surfaceCount(saved);
      if (opened.isPartial) awaitingCatalog.add(this.#openAgain);
    } catch (error) {
      this.#report(`The chat could not be read from sessionStorage: ${causeOf(error)}`);
    }
  }

  readonly #openAgain = (): void => {
    if (this.#opened?.isPartial) this.#open();
  };

  readonly #save = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const opened = this.#opened;
    // A chat that lacks some of its surfaces must not write over the one that has them.
    if (!opened || opened.isPartial || opened.core !== this.#chat.core) return;
    try {
      sessionStorage.setItem(opened.storageKey, JSON.stringify(this.#chat.save({drafts: true})));
      this.#hasFailed = false;
    } catch (error) {
      if (!this.#hasFailed) this.#giveUp(opened.storageKey, error);
    }
  };

  /** A chat that is off the page must not write over the one that has taken its place. */
  #saveSoon(): void {
    if (this.#opened && this.#chat.isConnected) {
      this.#timer ??= setTimeout(this.#save, LONGEST_DELAY_MS);
    }
  }

  /** An older state would show a form as not yet sent, so it must not be opened later. */
  #giveUp(storageKey: string, error: unknown): void {
    this.#hasFailed = true;
    this.#report(`The chat could not be kept in sessionStorage: ${causeOf(error)}`);
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    if (isFull) sessionStorage.removeItem(storageKey);
  }
}
