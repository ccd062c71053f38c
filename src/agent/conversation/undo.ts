import type {Catalog} from '../../catalog/catalog.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {ComponentRecord, Message} from '../../protocol/messages.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import {logsBySurface, recordsIn} from '../surface-log.js';
import {ClientMirror} from '../validation/client-mirror.js';

/** What an answer has touched of one surface. */
interface Touched {
  readonly version: Message['version'];
  readonly recordIds: Set<string>;
  readonly paths: Set<string>;
  /** It was created or deleted. */
  isWhole: boolean;
  isDeleted: boolean;
}

/** Works out the messages that put a page back as it was before an answer that broke off. */
export class Undo {
  readonly #logs: ReadonlyMap<string, Message[]>;
  readonly #catalogs: readonly Catalog[];
  readonly #touched = new Map<string, Touched>();

  constructor(sent: readonly Message[], catalogs: readonly Catalog[]) {
    this.#logs = logsBySurface(sent);
    this.#catalogs = catalogs;
  }

  get surfaceCount(): number {
    return this.#touched.size;
  }

  /** For a page that got any number of the answer's messages. */
  get messages(): Message[] {
    return [...this.#touched].flatMap(([id, touched]) => this.#restore(id, touched));
  }

  /** For a page that got all of them. */
  get remaining(): Message[] {
    const isLeft = (id: string): boolean => this.#logs.has(id) || !this.#touched.get(id)?.isDeleted;
    return this.messages.filter((message) => isLeft(surfaceIdOf(message)));
  }

  /** Takes a message that is going out. */
  note(message: Message): void {
    const id = surfaceIdOf(message);
    const touched = this.#touched.get(id) ?? {
      version: message.version,
      recordIds: new Set(),
      paths: new Set(),
      isWhole: false,
      isDeleted: false,
    };
    this.#touched.set(id, touched);
    touched.isDeleted = 'deleteSurface' in message;
    if ('updateDataModel' in message) touched.paths.add(message.updateDataModel.path ?? '/');
    else if (!('updateComponents' in message)) touched.isWhole = true;
    for (const record of recordsIn([message])) touched.recordIds.add(record.id);
  }

  #restore(surfaceId: string, {version, isWhole, recordIds, paths}: Touched): Message[] {
    const log = this.#logs.get(surfaceId) ?? [];
    if (isWhole) return [{version, deleteSurface: {surfaceId}}, ...log];

    const records = new Map<string, ComponentRecord>(recordsIn(log).map((each) => [each.id, each]));
    const components = [...recordIds].flatMap((id) => records.get(id) ?? []);
    const {surfaces} = new ClientMirror({catalogs: this.#catalogs, sent: log}).engine;
    const data = surfaces.get(surfaceId)?.data.value;
    // In 1.0 a removal is written as null.
    const nothing = version === '1.0' ? null : undefined;
    const writes = [...paths].map((path) => {
      const value = valueAt(data, parsePath(path).keys) ?? nothing;
      return {version, updateDataModel: {surfaceId, path, ...(value !== undefined && {value})}};
    });
    return components.length
      ? [...writes, {version, updateComponents: {surfaceId, components}}]
      : writes;
  }
}
