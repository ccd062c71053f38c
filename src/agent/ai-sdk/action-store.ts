import {type Conversation, findReceipt, toConversation} from '../conversation/conversation.js';
import type {Receipt} from '../conversation/receipt.js';
import {openStore} from '../conversation/turn-server.js';
import type {CheckedStore} from '../store/checked-store.js';
import {memoryStore, type Store} from '../store/store.js';
import type {Round} from './answer-rounds.js';
import {findPress, type Press, pressesIn, withPress} from './card-presses.js';
import type {ChatOptions} from './options.js';
import type {Signer} from './signer.js';

/** What a chat keeps of an action besides its receipt. This is a stored format. */
export interface ActionNotes {
  /** `onAction` has had it, and returned nothing. */
  isLeftToModel?: boolean;
  rounds?: Round[];
}

/** They share an entry, so that a store cannot forget one and keep the other. */
type ActionEntry = Conversation & {notes?: ActionNotes};

const defaultStore = memoryStore();
/** Opening a store adds a listener to it, so that is not done for each request. */
const openStores = new WeakMap<Store, CheckedStore>();

/** The chat keeps the conversation, so the store has entries for actions and their cards alone. */
export class ActionStore {
  readonly store: CheckedStore;
  readonly #signer: Signer;

  constructor({store = defaultStore, ttl}: ChatOptions, signer: Signer) {
    this.store = openStores.get(store) ?? openStore({store, ttl});
    this.#signer = signer;
    openStores.set(store, this.store);
  }

  keyOf(messageId: string): string {
    return `a2ui-ai-sdk-action:${this.#signer.sign(['turn', messageId])}`;
  }

  async findPress(cardId: string | undefined, id: string): Promise<Press | undefined> {
    if (cardId === undefined) return undefined;
    return findPress(pressesIn(await this.store.get(this.#cardKeyOf(cardId))), id);
  }

  /** Gives the press that `next` repeats, or else `next`. */
  addPress(cardId: string, next: Press, answeredIds: ReadonlySet<string>): Promise<Press> {
    const [id] = next.ids;
    return this.store.update(this.#cardKeyOf(cardId), (stored) => {
      const presses = pressesIn(stored);
      const known = findPress(presses, id);
      if (known) return {result: known};
      const value = withPress(presses, next, answeredIds);
      return {value, result: findPress(value.presses, id) ?? next};
    });
  }

  async read(messageId: string): Promise<ActionNotes & {receipt: Receipt | undefined}> {
    const entry: ActionEntry = toConversation(await this.store.get(this.keyOf(messageId)));
    return {...entry.notes, receipt: findReceipt(entry, messageId)};
  }

  note(messageId: string, change: (notes: ActionNotes) => ActionNotes): Promise<void> {
    return this.store.update(this.keyOf(messageId), (stored) => {
      const {notes = {}, ...conversation}: ActionEntry = toConversation(stored);
      return {value: {...conversation, notes: {...notes, ...change(notes)}}, result: undefined};
    });
  }

  #cardKeyOf(cardId: string): string {
    return `a2ui-ai-sdk-card:${this.#signer.sign(['card', cardId])}`;
  }
}
