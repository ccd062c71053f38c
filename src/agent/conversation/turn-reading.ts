import type {Catalog} from '../../catalog/catalog.js';
import type {Message} from '../../protocol/messages.js';
import {describeAction} from '../prompt/describe-action.js';
import {paragraphs} from '../prompt/paragraphs.js';
import {secretsSentTo} from '../secrets/find-secrets.js';
import {Mask} from '../secrets/mask.js';
import {storeKey} from '../store/store.js';
import type {Conversation} from './conversation.js';
import {catalogsInUse} from './negotiate.js';
import {type IncomingTurn, readAliasedTurn, type ReadTurnOptions} from './read-turn.js';
import type {ClientMessage} from './turn-request.js';

/** One message from a client, read against its conversation. */
export class TurnReading {
  readonly incoming: IncomingTurn;
  readonly catalogs: readonly Catalog[];
  /** The page's ids of the surfaces that actions came from, and that are not known. */
  readonly lostIds: readonly string[];
  /** What the person said and did, in words for a model. It is empty if they did neither. */
  readonly prompt: string;
  readonly secrets: readonly string[];
  readonly #dataModels: readonly unknown[];
  readonly #hasFile: boolean;
  readonly #sent: readonly Message[];

  constructor(
    message: ClientMessage,
    {sent, aliases}: Conversation,
    options: Omit<ReadTurnOptions, 'sent'>,
  ) {
    const {turn, lostIds, dataModels} = readAliasedTurn(message, {...options, sent, aliases});
    this.incoming = turn;
    this.catalogs = catalogsInUse(options, turn);
    this.lostIds = lostIds;
    this.prompt = paragraphs([turn.text, ...turn.actions.map(describeAction)]);
    this.secrets = turn.actions.flatMap(({secrets = []}) => secrets);
    this.#dataModels = dataModels;
    this.#sent = sent;
    this.#hasFile = message.hasFile === true;
  }

  get needsAnswer(): boolean {
    if (this.prompt || this.#hasFile) return true;
    const {clientErrors, refused} = this.incoming;
    return clientErrors.length > 0 && !refused.length;
  }

  /** The message only reports faults in the last answer. */
  get isRejection(): boolean {
    return !this.prompt && this.incoming.clientErrors.length > 0;
  }

  /** `text` as it may be stored. */
  mask(text: string): string {
    const prefilled = secretsSentTo({catalogs: this.catalogs, sent: this.#sent});
    return new Mask([...this.secrets, ...prefilled]).text(text);
  }

  /** It is the same for the same presses, and has their obscured values in it. */
  get presses(): unknown[] {
    const {actions, text} = this.incoming;
    const presses = actions.map((action) => [
      action.surfaceId,
      action.sourceComponentId,
      action.name,
      action.context,
    ]);
    return [text, presses, this.#dataModels];
  }

  /** There is none with an obscured value, which could be guessed from it. */
  digestActions(): string | undefined {
    if (!this.incoming.actions.length || this.secrets.length) return undefined;
    return storeKey('actions', this.presses);
  }
}
