import type {Catalog} from '../../catalog/catalog.js';
import type {Surface} from '../../engine/surface.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {Fault} from '../../protocol/errors.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {DEFAULT_LIMITS} from '../../protocol/limits.js';
import type {Input} from '../../protocol/messages.js';
import {
  equal,
  getOwn,
  isContainer,
  isObject,
  type Json,
  type JsonObject,
  keysOf,
  type Value,
} from '../../util/json.js';
import {type Keys, parsePath} from '../../util/pointer.js';
import {AnswerReader} from '../answer-reader.js';
import {Target} from '../compile/target.js';
import {Client, contentOf} from '../stream/client.js';
import {quoted, writeData, writePath} from './literals.js';
import {RecordPrinter} from './record-printer.js';
import {Unsayable} from './unsayable.js';

export interface NotationOptions {
  /** The catalog that the model is told of. */
  catalog: Catalog;
}

/** What the reader fills in: all that is entered as an event's context, and empty inputs. */
interface Implied {
  isImpliedEvent(event: JsonObject): boolean;
  isImpliedData(key: string, value: Json): boolean;
}

function writeAssignment(keys: Keys, value: Json): string {
  return `${writePath({absolute: true, keys})}=${writeData(value)}`;
}

function blockOf(surfaceId: string, statements: readonly string[]): string {
  return ['<a2ui>', `surface(${quoted(surfaceId)})`, ...statements, '</a2ui>'].join('\n');
}

function jsonBlockOf(messages: readonly JsonObject[]): string {
  return `<a2ui-json>${JSON.stringify(messages)}</a2ui-json>`;
}

function eventsIn(value: Value): JsonObject[] {
  if (!isContainer(value)) return [];
  const event = getOwn(value, 'event');
  return isObject(event) ? [event] : Object.values(value).flatMap(eventsIn);
}

/** The surface that some messages make, if all that they say of it is in its records and data. */
function surfaceFrom(messages: readonly object[], target: Target): Surface {
  const client = new Client([target.catalog]);
  const objections = client.objectionsTo(messages);
  const [surface] = client.surfaces.values();
  if (objections.length || surface?.dialect !== target.dialect) throw new Unsayable();
  const {theme, sendDataModel} = surface.settings;
  if (Object.keys(theme ?? {}).length || sendDataModel) throw new Unsayable();
  if (!isObject(surface.data.given ?? {})) throw new Unsayable();
  return surface;
}

function impliedBy({faults, messages}: AnswerReader, target: Target): Implied {
  if (faults.length) return {isImpliedEvent: () => false, isImpliedData: () => false};
  const {plans, data} = contentOf(surfaceFrom(messages, target));
  const events = [...plans.values()].flatMap(({source}) => eventsIn(source));
  return {
    isImpliedEvent({name, context = {}}) {
      const namesakes = events.filter((event) => event.name === name);
      return (
        namesakes.length > 0 && namesakes.every((event) => equal(event.context ?? {}, context))
      );
    },
    isImpliedData: (key, value) => isEmpty(value) && equal(getOwn(data, key), value),
  };
}

function isEmpty(value: Json): boolean {
  return isContainer(value) ? Object.values(value).every(isEmpty) : value === '' || value === false;
}

function writeSurface(messages: readonly object[], catalog: Catalog): string {
  const target = new Target(catalog);
  const surface = surfaceFrom(messages, target);
  const {plans, data} = contentOf(surface);
  const compile = ({isImpliedEvent, isImpliedData}: Implied): AnswerReader => {
    const records = new RecordPrinter({plans, target, isImpliedEvent}).statements();
    const keys = keysOf(data).filter((key) => !isImpliedData(key, data[key]));
    const assignments = keys.map((key) => writeAssignment([key], data[key]));
    return AnswerReader.read(blockOf(surface.id, [...records, ...assignments]), {catalog});
  };

  // A trial leaves out all that may be implied, and shows what the reader makes of that.
  const trial = compile({
    isImpliedEvent: () => true,
    isImpliedData: (_key, value) => isEmpty(value),
  });
  const {faults, repairs, source} = compile(impliedBy(trial, target));
  if (faults.length || repairs.length) throw new Unsayable();
  return source;
}

/** The statement for a message that sets one place in the data. */
function assignmentOf({updateDataModel: write}: JsonObject): string | undefined {
  const {path, value} = isObject(write) ? write : ({} as JsonObject);
  const keys = typeof path === 'string' ? parsePath(path).keys : [];
  if (!keys.length || value === undefined || value === null) return undefined;
  return writeAssignment(keys, value);
}

function writeBlock(surfaceId: string, messages: readonly JsonObject[], catalog: Catalog): string {
  const assignments = messages.map(assignmentOf);
  if (assignments.every((each) => each !== undefined)) return blockOf(surfaceId, assignments);
  try {
    return writeSurface(messages, catalog);
  } catch (error) {
    if (error instanceof Unsayable) return jsonBlockOf(messages);
    throw error;
  }
}

/**
 * Writes A2UI messages as a model would: one block for each surface, as the messages leave it. A
 * surface that the notation cannot say is an `<a2ui-json>` block. Records lose their ids.
 */
export function toNotation(input: Input, {catalog}: NotationOptions): string {
  const bySurface = new Map<string, JsonObject[]>();
  for (const message of readInput(input, DEFAULT_LIMITS)) {
    if (message instanceof Fault) throw new TypeError(`These are no messages: ${message.message}`);
    const surfaceId = surfaceIdOf(message);
    const messages = bySurface.get(surfaceId) ?? [];
    messages.push(message as JsonObject);
    bySurface.set(surfaceId, messages);
  }
  return [...bySurface].map(([id, messages]) => writeBlock(id, messages, catalog)).join('\n');
}
