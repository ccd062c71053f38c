import {snapshotOf} from '../../engine/snapshot.js';
import type {Surface} from '../../engine/surface.js';
import type {AgentText} from '../../transports/transport.js';
import type {ChatMessage} from './saved-chat.js';

export interface UserEntry {
  kind: 'user';
  text: string;
  hasFailed?: boolean;
}

export type Entry =
  | UserEntry
  | {kind: 'agent'; text: string; id?: string}
  | {kind: 'surface'; surface: Surface}
  | {kind: 'cut' | 'fallback'};

/** More texts in a row become paragraphs of the last, so that a flood makes no more elements. */
const MOST_TEXTS_IN_A_ROW = 100;

/** What has been said and shown, in order. */
export class Transcript {
  #entries: Entry[] = [];

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  add(entry: Entry): void {
    this.#entries.push(entry);
  }

  remove(entry: Entry): void {
    this.#entries = this.#entries.filter((other) => other !== entry);
  }

  clear(): void {
    this.#entries = [];
  }

  /** Continues the last text if this is more of it. */
  addText({id, text}: AgentText): void {
    const last = this.#entries.at(-1);
    if (last?.kind === 'agent' && last.id === id) {
      last.text += text;
    } else if (last?.kind === 'agent' && this.#isFlooded()) {
      last.id = id;
      last.text += `\n\n${text}`;
    } else if (text.trim()) {
      this.add({kind: 'agent', id, text});
    }
  }

  /** Stands in for a surface that could not be created. */
  addFallback(): void {
    this.#dropFallback();
    this.add({kind: 'fallback'});
  }

  /** A surface keeps its place for as long as it lives, and new ones go to the end. */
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

  toMessages(options: {drafts: boolean}): ChatMessage[] {
    return this.#entries.flatMap((entry): ChatMessage[] => {
      switch (entry.kind) {
        case 'surface':
          return [{role: 'agent', a2ui: snapshotOf(entry.surface, options)}];
        case 'agent':
          return [{role: 'agent', text: entry.text}];
        case 'user':
          return entry.hasFailed ? [] : [{role: 'user', text: entry.text}];
        default:
          return [];
      }
    });
  }

  #isFlooded(): boolean {
    const latest = this.#entries.slice(-MOST_TEXTS_IN_A_ROW);
    return latest.length === MOST_TEXTS_IN_A_ROW && latest.every(({kind}) => kind === 'agent');
  }

  /** Drops the one since the person last spoke, if there is one. */
  #dropFallback(): void {
    const entry = this.#entries.findLast(({kind}) => kind === 'fallback' || kind === 'user');
    if (entry?.kind === 'fallback') this.remove(entry);
  }
}
