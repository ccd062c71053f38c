import {snapshotOf} from '../../engine/snapshot.js';
import type {Surface} from '../../engine/surface.js';
import {isObject, type Json, type JsonObject} from '../../util/json.js';
import type {AgentText} from '../../transports/transport.js';

export type ChatMessage =
  {role: 'user' | 'agent'; text: string} | {role: 'agent'; a2ui: JsonObject[]};

/** A conversation as plain JSON. */
export interface SavedChat {
  messages: ChatMessage[];
  /** What the transport needs in order to go on with it. */
  session?: Json;
}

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

export function checkSaved(saved: SavedChat): void {
  if (!Array.isArray(saved?.messages))
    throw new TypeError(
      'restore() takes what save() returned: an object with a list of "messages".',
    );
  const index = saved.messages.findIndex(
    (message: unknown) =>
      !isObject(message) ||
      !(
        Array.isArray(message.a2ui) ||
        (typeof message.text === 'string' && (message.role === 'user' || message.role === 'agent'))
      ),
  );
  if (index >= 0)
    throw new TypeError(
      `Saved message ${index} needs a "role" of "user" or "agent", and "text" or "a2ui".`,
    );
}

/** Past this many texts in a row, more become paragraphs of the last, so that a flood of them makes no more elements. */
const MOST_TEXTS_IN_A_ROW = 100;

/** What has been said and shown, in order. */
export class Transcript {
  entries: Entry[] = [];

  /** Continues the last text if this is more of it. */
  addText({id, text}: AgentText): void {
    const last = this.entries.at(-1);
    const isFlood = (): boolean =>
      this.entries.slice(-MOST_TEXTS_IN_A_ROW).filter(({kind}) => kind === 'agent').length ===
      MOST_TEXTS_IN_A_ROW;
    if (last?.kind === 'agent' && last.id === id) last.text += text;
    else if (last?.kind === 'agent' && isFlood())
      [last.id, last.text] = [id, `${last.text}\n\n${text}`];
    else if (text.trim()) this.entries.push({kind: 'agent', id, text});
  }

  /** Stands in for a surface that could not be created. */
  addFallback(): void {
    this.#dropFallback();
    this.entries.push({kind: 'fallback'});
  }

  /** A surface keeps its place for as long as it lives, and new ones go to the end. */
  followSurfaces(surfaces: readonly Surface[]): void {
    const unplaced = new Map(surfaces.map((surface) => [surface.lineage, surface]));
    this.entries = this.entries.filter((entry) => {
      if (entry.kind !== 'surface') return true;
      entry.surface = unplaced.get(entry.surface.lineage) ?? entry.surface;
      return unplaced.delete(entry.surface.lineage);
    });
    // The agent was told of its fault, and has put it right.
    if (unplaced.size) this.#dropFallback();
    for (const surface of unplaced.values()) this.entries.push({kind: 'surface', surface});
  }

  toMessages(drafts: boolean): ChatMessage[] {
    return this.entries.flatMap((entry): ChatMessage[] => {
      if (entry.kind === 'surface')
        return [{role: 'agent', a2ui: snapshotOf(entry.surface, drafts)}];
      return entry.kind === 'agent' || (entry.kind === 'user' && !entry.hasFailed)
        ? [{role: entry.kind, text: entry.text}]
        : [];
    });
  }

  /** Only one since the person last spoke. */
  #dropFallback(): void {
    const index = this.entries.findLastIndex(({kind}) => kind === 'fallback' || kind === 'user');
    if (this.entries[index]?.kind === 'fallback') this.entries.splice(index, 1);
  }
}
