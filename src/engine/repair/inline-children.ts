import {propShape} from '../../catalog/definition.js';
import {equal, getOwn, isContainer, isObject, type Json, type JsonObject} from '../../util/json.js';
import type {RecordGraph} from '../records/record-graph.js';
import type {Spelling} from './spelling.js';
import {textComponentOf} from './text-component.js';

/** Each made-up id repeats that of its holder, so they could far outgrow the message. */
const LONGEST_MADE_UP_ID = 500;

/** The record that an object in the place of a child's id is, or is short for. */
export function recordIn(child: JsonObject, spelling: Spelling): JsonObject | undefined {
  if (child.component !== undefined) return child;
  const {id, ...rest} = child;
  const own: JsonObject = id === undefined ? {} : {id};
  const keys = Object.keys(rest);
  const [type] = keys;
  const props = rest[type];
  if (keys.length === 1 && isObject(props) && spelling.catalog?.components.has(type)) {
    return {...own, ...spelling.record(type, props)};
  }
  const text = textComponentOf(spelling.catalog);
  if (!text || !keys.includes(text.prop)) return undefined;
  const words = {[text.prop]: spelling.literal(rest[text.prop], {type: 'string'})};
  const record = {...own, ...spelling.record(text.entry.name, {...rest, ...words})};
  const open = spelling.open(record, () => {});
  const isProp = (key: string): boolean =>
    propShape(text.entry.definition(), open?.nameOf(key) ?? key) !== undefined;
  return keys.every(isProp) ? record : undefined;
}

function collectStrings(start: Json): Set<string> {
  const strings = new Set<string>();
  const pending = [start];
  for (const value of pending) {
    if (typeof value === 'string') strings.add(value);
    else if (isContainer(value)) for (const inner of Object.values(value)) pending.push(inner);
  }
  return strings;
}

/** Gives ids to the records of one message that were written inside others. */
export class InlineIds {
  readonly #written: Json[];
  readonly #graph: RecordGraph;
  readonly #childIds = new Map<string, Set<string>>();
  /** Any string of the message may be an id, or name one. */
  #taken: Set<string> | undefined;
  #records: Map<unknown, Json> | undefined;

  constructor(written: Json[], graph: RecordGraph) {
    this.#written = written;
    this.#graph = graph;
  }

  /** An id from the holder's and the place in it, so the same again gets the same id. */
  makeUp(holderId: string, place: string): string | undefined {
    this.#taken ??= collectStrings(this.#written);
    let id = holderId + place;
    while (id.length <= LONGEST_MADE_UP_ID) {
      if (!this.#taken.has(id) && this.#isFree(id, holderId)) {
        this.#taken.add(id);
        return id;
      }
      id += '_';
    }
    return undefined;
  }

  /** For a record that brings its own id: whether the message has another record under it. */
  claim(id: string, record: JsonObject): 'new' | 'repeat' | 'clash' {
    this.#records ??= new Map(this.#written.map((each) => [getOwn(each, 'id'), each]));
    const known = this.#records.get(id);
    if (known) return equal(known, record) ? 'repeat' : 'clash';
    this.#records.set(id, record);
    return 'new';
  }

  /** The surface does not use it, or only for a child of this holder, which is being replaced. */
  #isFree(id: string, holderId: string): boolean {
    const vertex = this.#graph.vertex(id);
    if (!vertex) return true;
    if ((vertex.parents?.size ?? 0) > 1) return false;
    let ids = this.#childIds.get(holderId);
    if (!ids) {
      ids = new Set(this.#graph.get(holderId)?.edges.flatMap((edge) => edge.ids));
      this.#childIds.set(holderId, ids);
    }
    return ids.has(id);
  }
}
