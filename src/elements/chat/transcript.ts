import type {Surface} from '../../engine/surface.js';
import type {AgentText} from '../../transports/transport.js';
import type {Entry, NoticeEntry} from './entries.js';

/** More texts in a row become paragraphs of the last, so that a flood makes no more elements. */
const MOST_TEXTS_IN_A_ROW = 100;

const isFallback = (entry: Entry): boolean =>
  entry.kind === 'notice' && entry.trouble === 'fallback';

const shows = (entry: Entry, {identity}: Surface): boolean =>
  entry.kind === 'surface' && entry.surface.identity === identity;

/** What has been said and shown, in order. */
export class Transcript {
  #entries: Entry[] = [];

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  add(entry: Entry): void {
    this.#entries.push(entry);
  }

  clear(): void {
    this.#entries = [];
  }

  /**
   * Starts a turn at the end, and returns where. A retry's answer comes whole again, so the words
   * and notices of the earlier try go.
   */
  startTurn(turn: string, text: string | undefined): number {
    for (const entry of this.#entries) {
      if (entry.turn === turn && entry.kind === 'surface') entry.turn = undefined;
    }
    this.#entries = this.#entries.filter((each) => each.turn !== turn);
    const start = this.#entries.length;
    if (text) this.add({kind: 'user', text, turn});
    return start;
  }

  /** Continues a text, unless its own answer has shown something else since. */
  addText({id, text}: AgentText, turn: string | undefined): void {
    const last = turn ? this.#entries.findLast((each) => each.turn === turn) : this.#entries.at(-1);
    // Over a socket, two texts may grow at once.
    const continued = this.#latestTexts().find((each) => each.id === id) ?? last;
    if (continued?.kind === 'agent' && continued.id === id) {
      continued.text += text;
    } else if (last?.kind === 'agent' && this.#latestTexts().length >= MOST_TEXTS_IN_A_ROW) {
      last.id = id;
      last.text += `\n\n${text}`;
    } else if (text.trim()) {
      this.add({kind: 'agent', id, text, turn});
    }
  }

  /** A notice goes right after all else of its turn, which need not be the last. */
  addNotice(notice: NoticeEntry): void {
    const index = notice.turn ? this.#entries.findLastIndex(({turn}) => turn === notice.turn) : -1;
    this.#entries.splice(index < 0 ? this.#entries.length : index + 1, 0, notice);
  }

  /** Stands in for a surface that could not be created. */
  addFallback(): void {
    this.#dropFallback();
    this.add({kind: 'notice', trouble: 'fallback'});
  }

  isOfAnswer(surface: Surface, turn: string | undefined): boolean {
    const entry = this.#entries.findLast((each) => shows(each, surface));
    return entry !== undefined && entry.turn === turn;
  }

  /** An answer has made or replaced this surface, so it is the newest thing. */
  moveToEnd(surface: Surface, turn: string | undefined): void {
    const entry = this.#entries.findLast((each) => shows(each, surface));
    // Within one answer it stays put, or it would pass the words that follow it.
    if (!entry || this.isOfAnswer(surface, turn)) return;
    entry.turn = turn;
    this.#remove(entry);
    this.add(entry);
  }

  /** Drops the surfaces that are gone, and puts new ones at the end. */
  followSurfaces(surfaces: readonly Surface[]): void {
    const unplaced = new Map(surfaces.map((surface) => [surface.identity, surface]));
    this.#entries = this.#entries.filter((entry) => {
      if (entry.kind !== 'surface') return true;
      const current = unplaced.get(entry.surface.identity);
      if (!current) return false;
      entry.surface = current;
      unplaced.delete(current.identity);
      return true;
    });
    // The agent was told of its fault, and has put it right.
    if (unplaced.size) this.#dropFallback();
    for (const surface of unplaced.values()) this.add({kind: 'surface', surface});
  }

  #remove(entry: Entry): void {
    this.#entries = this.#entries.filter((other) => other !== entry);
  }

  /** The texts that the conversation ends with. */
  #latestTexts(): Extract<Entry, {kind: 'agent'}>[] {
    const start = this.#entries.findLastIndex(({kind}) => kind !== 'agent') + 1;
    return this.#entries.slice(start).filter((entry) => entry.kind === 'agent');
  }

  /** Drops the one since the person last spoke, if there is one. */
  #dropFallback(): void {
    const entry = this.#entries.findLast((each) => isFallback(each) || each.kind === 'user');
    if (entry && isFallback(entry)) this.#remove(entry);
  }
}
