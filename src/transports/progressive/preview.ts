import type {Engine} from '../../engine/engine.js';
import type {Origin} from '../../engine/origin.js';
import type {Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {refuse} from '../../protocol/fields.js';
import {isObject, type Json, type JsonObject} from '../../util/json.js';
import {readModelText} from '../../protocol/framing/read-model-text.js';
import {features} from '../features.js';
import type {Target} from '../intake.js';
import {RecordScanner} from './record-scanner.js';

/**
 * Drawing a batch may cost as much as the surface is large. So a batch is drawn at once only if it is this share of
 * the surface, and else after a wait that grows with the surface. Either way the total cost is linear.
 */
const BATCH_SHARE = 1 / 8;
const WAIT_MS_PER_RECORD = 0.05;
const LEAST_WAIT_MS = 16;

/** Shows the finished records of a message that is still arriving. They are all taken back before the whole message is judged. */
export class Preview {
  readonly #target: Target;
  readonly #origin: Origin;
  #scanner: RecordScanner | undefined;
  #batch: JsonObject[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #surface: Surface | undefined;
  /** A record was refused, so the message will be too. */
  #hasStopped = false;
  /** The open message creates the surface as well, as it may in 1.0. */
  #isProvisional = false;
  readonly #changes = new Map<string, {before: Plan | undefined; shown: Plan | undefined}>();

  constructor(target: Target, origin: Origin) {
    this.#target = target;
    this.#origin = origin;
  }

  push(text: string): void {
    if (this.#hasStopped) return;
    (this.#scanner ??= new RecordScanner((record) => this.#batch.push(record))).push(text);
    if (!this.#batch.length) return;
    const surface = (this.#surface ??= this.#target.withEngine((engine) =>
      this.#findSurface(engine),
    ));
    if (!surface) this.#hasStopped = true;
    else if (this.#batch.length >= surface.records.size * BATCH_SHARE) this.#show();
    else
      this.#timer ??= setTimeout(
        () => this.#show(),
        LEAST_WAIT_MS + surface.records.size * WAIT_MS_PER_RECORD,
      );
  }

  /** Returns the surface, if that too was only a preview, so that the real one can take over its elements and edits. */
  takeBack(): Surface | undefined {
    if (!this.#scanner) return undefined;
    const [surface, isProvisional] = [this.#surface, this.#isProvisional];
    // A record that something else has replaced since then stays as it is.
    const ours = [...this.#changes].filter(([id, {shown}]) => surface!.records.get(id) === shown);
    clearTimeout(this.#timer);
    this.#changes.clear();
    this.#scanner = this.#surface = this.#timer = undefined;
    [this.#batch, this.#hasStopped, this.#isProvisional] = [[], false, false];
    if (surface && isProvisional && surface.engine.surfaces.get(surface.id) === surface) {
      surface.engine.setSurface(surface.id, undefined);
      return surface;
    }
    if (surface)
      surface.previewed = new Map(
        ours.flatMap(([id, {shown}]) =>
          shown && shown.record === shown.source ? [[id, shown]] : [],
        ),
      );
    try {
      if (ours.length) surface!.setPlans(new Map(ours.map(([id, {before}]) => [id, before])));
    } catch {
      // The former records no longer fit with what was changed meanwhile, and taking records out always does.
      surface!.setPlans(new Map(ours.map(([id]) => [id, undefined])));
    }
    return undefined;
  }

  #findSurface(engine: Engine): Surface | undefined {
    const {surfaces} = engine;
    const envelope = this.#scanner!.envelope!;
    const id = surfaceIdOf(envelope);
    if (isObject(envelope.createSurface)) {
      if (!id || surfaces.has(id)) return undefined;
      const {components, ...createSurface} = envelope.createSurface;
      engine.apply([{...envelope, createSurface}], this.#origin, true);
      engine.failedIds.delete(id);
      this.#isProvisional = true;
      return surfaces.get(id);
    }
    // Writers that sort their keys name the surface after its records. If the stream has only one, that is meant.
    const [surface, another] = id
      ? [surfaces.get(id)]
      : [...surfaces.values()].filter(({origin}) => origin === this.#origin);
    const {agent} = this.#origin;
    return another || (agent && surface?.origin?.agent !== agent) ? undefined : surface;
  }

  #show(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const surface = this.#surface!;
    const records = this.#read(this.#batch.splice(0), surface);
    const ids = records.flatMap((record) =>
      isObject(record) && typeof record.id === 'string' ? [record.id] : [],
    );
    const before = ids.map((id) => surface.records.get(id));
    try {
      this.#target.withEngine(({lenient}) =>
        surface.setRecords(records, lenient ? () => {} : refuse),
      );
    } catch {
      this.#hasStopped = true;
      return;
    }
    ids.forEach((id, index) =>
      this.#changes.set(id, {
        before: before[index],
        ...this.#changes.get(id),
        shown: surface.records.get(id),
      }),
    );
  }

  /** The records in their canonical form, or none if the envelope is malformed. */
  #read(components: JsonObject[], {id: surfaceId, dialect}: Surface): readonly Json[] {
    const entries = Object.entries(this.#scanner!.envelope!).map(([key, value]) => [
      key,
      isObject(value) ? {...value, surfaceId, components} : value,
    ]);
    try {
      return dialect
        .read(Object.fromEntries(entries) as JsonObject, refuse)
        .flatMap((operation) => (operation.kind === 'records' ? operation.records : []));
    } catch {
      return [];
    }
  }
}

/** Makes streams show records as they are finished, and lets them be raw model text. */
export function enableProgressive(): void {
  features.preview = (target, origin) => new Preview(target, origin);
  features.readModelText = readModelText;
}
