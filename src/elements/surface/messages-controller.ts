import type {ReactiveController, ReactiveElement} from 'lit';
import {awaitingCatalog} from '../../catalog/registry.js';
import {MessageList} from '../../engine/message-list.js';
import type {Input} from '../../protocol/messages.js';
import type {Receiver} from '../../transports/receiver.js';
import {VueListWatcher} from './vue-list-watcher.js';

/** Holds an element's `messages`, and applies what is new in them. */
export class MessagesController implements ReactiveController {
  readonly #host: ReactiveElement & Receiver;
  readonly #vueList: VueListWatcher;
  #value: Input | null | undefined;
  #isWaiting = false;
  #list: MessageList | undefined;

  constructor(host: ReactiveElement & Receiver) {
    this.#host = host;
    this.#vueList = new VueListWatcher(host, this.#assignAgain);
    host.addController(this);
  }

  get value(): Input | null | undefined {
    return this.#value;
  }

  /** They wait until a framework has set the other properties and added its listeners. */
  set value(messages: Input | null | undefined) {
    this.#value = messages;
    this.#vueList.follow(messages);
    this.#isWaiting = true;
    this.#host.requestUpdate();
  }

  /** Notices now, and not at the next look, if the list was changed in place. */
  checkForChanges(): void {
    this.#vueList.check();
  }

  applyWaiting(): void {
    const host = this.#host;
    if (this.#list && this.#list.engine !== host.core) {
      // Its surfaces move to the new engine.
      this.#list.assign([]);
      this.#list = undefined;
      this.#isWaiting = true;
    }
    if (!this.#isWaiting) return;
    this.#isWaiting = false;
    const list = this.#list ?? new MessageList(host.core, host.openChannel());
    this.#list = list;
    list.assign(this.#value);
    // A renderer that is loaded lazily gets its messages a moment before the page's catalog.
    if (list.lacksCatalog) awaitingCatalog.add(this.#assignAgain);
  }

  hostUpdated(): void {
    this.#vueList.check();
  }

  hostDisconnected(): void {
    awaitingCatalog.delete(this.#assignAgain);
  }

  readonly #assignAgain = (): void => {
    this.value = this.#value;
  };
}
