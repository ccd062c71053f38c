import type {Catalog} from '../catalog/catalog.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import type {ComponentRecord, Message} from '../protocol/messages.js';
import {ClientMirror} from './validation/client-mirror.js';

/** This many of the newest surfaces are kept, whatever their size. */
const SURFACES_ALWAYS_KEPT = 50;
const MOST_SURFACES = 500;
/** This counts characters. */
const LONGEST_LOG = 1_000_000;

function lengthOf(messages: readonly Message[]): number {
  return JSON.stringify(messages).length;
}

/** The messages of each surface that still exists, by its id, oldest first. */
export function logsBySurface(sent: readonly Message[]): Map<string, Message[]> {
  const logs = new Map<string, Message[]>();
  for (const message of sent) {
    const id = surfaceIdOf(message);
    if ('createSurface' in message || 'deleteSurface' in message) logs.delete(id);
    if ('createSurface' in message) logs.set(id, []);
    logs.get(id)?.push(message);
  }
  return logs;
}

/** The records that messages hold, in order. */
export function recordsIn(messages: readonly Message[]): ComponentRecord[] {
  return messages.flatMap((message) =>
    'updateComponents' in message ? message.updateComponents.components : [],
  );
}

/** An event is the only thing on a surface that can come back. */
function raisesEvents(log: readonly Message[]): boolean {
  return JSON.stringify(log).includes('"event":');
}

/** Of the older surfaces, the newest that a person could still send, as far as they fit. */
function formsThatFit(older: readonly Message[][], room: number): Message[][] {
  const forms = older.filter(raisesEvents).slice(SURFACES_ALWAYS_KEPT - MOST_SURFACES);
  let length = 0;
  const lastDropped = forms.findLastIndex((log) => {
    length += lengthOf(log);
    return length > room;
  });
  return forms.slice(lastDropped + 1);
}

/** Leaves out deleted surfaces and the oldest ones. A log that is still long becomes a snapshot. */
export function compactLog(sent: readonly Message[], catalogs: readonly Catalog[]): Message[] {
  const logs = [...logsBySurface(sent).values()];
  const newest = logs.slice(-SURFACES_ALWAYS_KEPT).flat();
  const room = LONGEST_LOG - lengthOf(newest);
  const older = formsThatFit(logs.slice(0, -SURFACES_ALWAYS_KEPT), room).flat();
  if (room >= 0) return [...older, ...newest];
  const {engine} = new ClientMirror({catalogs, sent: newest});
  // A snapshot is in the version of the messages that made it.
  return engine.snapshot() as unknown as Message[];
}
