import type {ReactiveController, ReactiveElement} from 'lit';
import {causeOf} from '../../protocol/errors.js';
import type {SavedChat} from './saved-chat.js';

interface PersistedChat extends ReactiveElement {
  readonly persist: string | null | undefined;
  save(options: {drafts: boolean}): SavedChat;
  restore(saved: SavedChat): void;
}

const KEY_PREFIX = 'a2ui-chat:';
/** A tab that crashes, or that a phone discards, loses no more than this. */
const LONGEST_DELAY_MS = 1000;
const EDIT_EVENTS = ['input', 'click'];

/** Keeps a chat in `sessionStorage`, under its `persist` key. */
export class PersistenceController implements ReactiveController {
  readonly #chat: PersistedChat;
  readonly #report: (message: string) => void;
  /** The key that the conversation on screen belongs to. */
  #key: string | undefined;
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
    const key = this.#chat.persist || undefined;
    if (key === this.#key) return;
    const hadKey = this.#key !== undefined;
    this.saveNow();
    this.#key = key;
    if (key === undefined) return;
    try {
      const stored = sessionStorage.getItem(KEY_PREFIX + key);
      if (stored) this.#chat.restore(JSON.parse(stored));
      else if (hadKey) this.#chat.restore({messages: []});
    } catch (error) {
      this.#report(`The chat could not be read from sessionStorage: ${causeOf(error)}`);
    }
  }

  readonly saveNow = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#key === undefined) return;
    try {
      const saved = JSON.stringify(this.#chat.save({drafts: true}));
      sessionStorage.setItem(KEY_PREFIX + this.#key, saved);
      this.#hasFailed = false;
    } catch (error) {
      if (!this.#hasFailed) this.#giveUp(this.#key, error);
    }
  };

  hostConnected(): void {
    addEventListener('pagehide', this.saveNow);
    document.addEventListener('visibilitychange', this.saveNow);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.saveNow);
    document.removeEventListener('visibilitychange', this.saveNow);
    this.saveNow();
  }

  hostUpdated(): void {
    this.#saveSoon();
  }

  /** A chat that is off the page must not write over the one that has taken its place. */
  #saveSoon(): void {
    if (this.#key === undefined || !this.#chat.isConnected) return;
    this.#timer ??= setTimeout(this.saveNow, LONGEST_DELAY_MS);
  }

  /** An older state would show a form as not yet sent, so it must not be opened later. */
  #giveUp(key: string, error: unknown): void {
    this.#hasFailed = true;
    this.#report(`The chat could not be kept in sessionStorage: ${causeOf(error)}`);
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    if (isFull) sessionStorage.removeItem(KEY_PREFIX + key);
  }
}
