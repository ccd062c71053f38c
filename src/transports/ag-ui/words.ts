import type {JsonObject, Value} from '../../util/json.js';
import type {Inbox} from '../transport.js';
import {stringAt} from '../wire.js';
import {ChunkIds} from './chunk-ids.js';

/** One message of this run. */
interface Text {
  readonly isForPerson: boolean;
  shown: string;
  /** It is less than what is shown if a snapshot came first. */
  streamedLength: number;
}

const withoutSpaces = (text: string): string => text.replace(/\s+/g, '');

/** Shows the assistant's words of one run once, whether they are streamed or in a snapshot. */
export class Words {
  readonly #inbox: Inbox;
  readonly #ids = new ChunkIds('messageId');
  readonly #texts = new Map<Value, Text>();

  constructor(inbox: Inbox) {
    this.#inbox = inbox;
  }

  readEvent(event: JsonObject): void {
    const id = this.#ids.of(event);
    const text = this.#text(id, stringAt(event, 'role'));
    const delta = stringAt(event, 'delta') ?? '';
    const unseen = delta.slice(text.shown.length - text.streamedLength);
    text.streamedLength += delta.length;
    this.#show(id, unseen);
  }

  /**
   * Gives a function that shows what is new in each of a snapshot's `messages`. `earlier` are those
   * that previous runs have shown. A snapshot often has other ids than the stream had, so a message
   * is also known by its words.
   */
  snapshotReader(messages: JsonObject[], earlier: JsonObject[]): (message: JsonObject) => void {
    const ids = new Set<Value>(messages.map(({id}) => id));
    const earlierIds = new Set(earlier.map(({id}) => id));
    const wordsOfRenamed = (texts: [Value, string | undefined][]): string[] =>
      texts.flatMap(([id, words]) => (words && !ids.has(id) ? withoutSpaces(words) : []));
    const ofThisRun = wordsOfRenamed([...this.#texts].map(([id, {shown}]) => [id, shown]));
    const renamed = [
      ...wordsOfRenamed(earlier.map((each) => [each.id, stringAt(each, 'content')])),
      ...ofThisRun,
    ];
    return (message) => {
      const content = stringAt(message, 'content');
      if (!content || earlierIds.has(message.id)) return;
      const words = withoutSpaces(content);
      const id = stringAt(message, 'id') ?? words;
      const index = this.#texts.has(id) ? -1 : renamed.indexOf(words);
      if (index >= 0) renamed.splice(index, 1);
      else if (!this.#joinsShown(words)) this.#complete(id, content);
    };
  }

  /** A server may store as one message what it has streamed as several. */
  #joinsShown(words: string): boolean {
    const shown = [...this.#texts.values()].map((text) => text.shown).filter(Boolean);
    return shown.length > 1 && withoutSpaces(shown.join('')) === words;
  }

  #complete(id: string, content: string): void {
    const {shown} = this.#text(id);
    if (content.startsWith(shown)) this.#show(id, content.slice(shown.length));
  }

  #show(id: string, words: string): void {
    const text = this.#text(id);
    if (!text.isForPerson) return;
    text.shown += words;
    this.#inbox.text(words, id);
  }

  #text(id: string, role = 'assistant'): Text {
    const text = this.#texts.get(id) ?? {
      isForPerson: role === 'assistant',
      shown: '',
      streamedLength: 0,
    };
    this.#texts.set(id, text);
    return text;
  }
}
