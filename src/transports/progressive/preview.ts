import type {Arrival, Channel} from '../../engine/channel.js';
import type {Plan} from '../../engine/records/plan.js';
import {repairedForPreview} from '../../engine/repair/take-records.js';
import type {Surface} from '../../engine/surface.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {refuse} from '../../protocol/fields.js';
import {getOwn, isObject, type Json, type JsonObject} from '../../util/json.js';
import type {Receiver} from '../receiver.js';
import {RecordScanner} from './record-scanner.js';

/**
 * Drawing a batch may cost as much as the surface is large. So a batch is drawn at once only if it
 * is this share of the surface, and else after a wait that grows with the surface. Either way the
 * total cost is linear.
 */
const BATCH_SHARE = 1 / 8;
const WAIT_MS_PER_RECORD = 0.05;
const LEAST_WAIT_MS = 16;

/** What a preview has done under one id. */
interface Replacement {
  readonly before: Plan | undefined;
  readonly shown: Plan | undefined;
}

/** The preview of one message. */
class MessagePreview {
  readonly #receiver: Receiver;
  readonly #channel: Channel;
  readonly #arrival: Arrival;
  readonly #batch: JsonObject[] = [];
  readonly #scanner = new RecordScanner((record) => this.#batch.push(record));
  readonly #replacements = new Map<string, Replacement>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #surface: Surface | undefined;
  /** The message creates the surface as well, as it may in 1.0. */
  #hasCreatedSurface = false;
  /** A record was refused, so the message will be too. */
  #hasStopped = false;

  constructor(receiver: Receiver, channel: Channel, arrival: Arrival) {
    this.#arrival = arrival;
    this.#receiver = receiver;
    this.#channel = channel;
  }

  push(text: string): void {
    if (this.#hasStopped) return;
    this.#scanner.push(text);
    if (!this.#batch.length) return;
    this.#surface ??= this.#findSurface();
    const surface = this.#surface;
    if (!surface) {
      this.#hasStopped = true;
    } else if (this.#batch.length >= surface.records.size * BATCH_SHARE) {
      this.#show(surface);
    } else {
      const wait = LEAST_WAIT_MS + surface.records.size * WAIT_MS_PER_RECORD;
      this.#timer ??= setTimeout(() => this.#show(surface), wait);
    }
  }

  takeBack(): Surface | undefined {
    clearTimeout(this.#timer);
    const surface = this.#surface;
    if (!surface) return undefined;
    if (this.#hasCreatedSurface && surface.owner.surfaces.get(surface.id) === surface) {
      surface.owner.setSurface(surface.id, undefined);
      return surface;
    }
    this.#restoreRecords(surface);
    return undefined;
  }

  #restoreRecords(surface: Surface): void {
    const faultless = new Map<string, Plan>();
    const former = new Map<string, Plan | undefined>();
    for (const [id, {before, shown}] of this.#replacements) {
      // A record that something else has replaced since then stays as it is.
      if (surface.records.get(id) !== shown) continue;
      former.set(id, before);
      if (shown && shown.record === shown.source) faultless.set(id, shown);
    }
    surface.previewed = faultless;
    if (!former.size) return;
    try {
      surface.setPlans(former);
    } catch {
      // The former records no longer fit what has changed meanwhile. Taking them out always does.
      surface.setPlans(new Map([...former.keys()].map((id) => [id, undefined])));
    }
  }

  #findSurface(): Surface | undefined {
    const {core} = this.#receiver;
    const envelope = this.#scanner.envelope ?? {};
    const id = surfaceIdOf(envelope);
    if (isObject(envelope.createSurface)) {
      if (!id || core.surfaces.has(id)) return undefined;
      const {components, ...createSurface} = envelope.createSurface;
      core.apply({...envelope, createSurface}, this.#channel, this.#arrival);
      this.#hasCreatedSurface = true;
      return core.surfaces.get(id);
    }
    const surface = id ? core.surfaces.get(id) : this.#onlySurface();
    const {agent} = this.#channel;
    return !agent || surface?.agent === agent ? surface : undefined;
  }

  /** Writers that sort their keys name the surface after its records. A lone one must be meant. */
  #onlySurface(): Surface | undefined {
    const surfaces = [...this.#receiver.core.surfaces.values()];
    const own = surfaces.filter(({channel}) => channel === this.#channel);
    return own.length === 1 ? own[0] : undefined;
  }

  #show(surface: Surface): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const isLenient = this.#receiver.core.isLenientFor(this.#channel);
    const written = this.#read(this.#batch.splice(0), surface);
    const records = isLenient ? repairedForPreview(written, surface) : written;
    const ids = records
      .map((record) => getOwn(record, 'id'))
      .filter((id) => typeof id === 'string');
    const plansBefore = ids.map((id) => surface.records.get(id));
    // Faults are reported when the whole message is judged.
    const tolerate = isLenient ? () => {} : refuse;
    try {
      surface.setRecords(records, tolerate);
    } catch {
      this.#hasStopped = true;
      return;
    }
    ids.forEach((id, index) => {
      const {before} = this.#replacements.get(id) ?? {before: plansBefore[index]};
      this.#replacements.set(id, {before, shown: surface.records.get(id)});
    });
  }

  /** The records that can be shown, or none if the envelope around them is malformed. */
  #read(components: JsonObject[], {id: surfaceId, dialect}: Surface): readonly Json[] {
    const message = Object.fromEntries(
      Object.entries(this.#scanner.envelope ?? {}).map(([key, value]) => [
        key,
        isObject(value) ? {...value, surfaceId, components} : value,
      ]),
    );
    try {
      return dialect.previewRecords(message);
    } catch {
      return [];
    }
  }
}

/**
 * Shows the finished records of a message that is still arriving. They are all taken back before
 * the whole message is judged.
 */
export class Preview {
  readonly #receiver: Receiver;
  readonly #channel: Channel;
  #current: MessagePreview | undefined;

  constructor(receiver: Receiver, channel: Channel) {
    this.#receiver = receiver;
    this.#channel = channel;
  }

  /** Takes more text of the open message. */
  push(text: string, arrival: Arrival): void {
    this.#current ??= new MessagePreview(this.#receiver, this.#channel, arrival);
    this.#current.push(text);
  }

  /** Returns the surface if that too was only a preview, so that the real one can take it over. */
  takeBack(): Surface | undefined {
    const current = this.#current;
    this.#current = undefined;
    return current?.takeBack();
  }
}
