import type {Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {Fault, invalid, quote, toError} from '../../protocol/errors.js';
import {isObject} from '../../util/json.js';
import type {Input} from '../../protocol/messages.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {suggest} from '../../protocol/suggest.js';
import {translations} from '../../protocol/v0-8/translations.js';
import {Translation} from '../../protocol/v0-8/translate-record.js';
import type {Finding, Report} from './finding.js';
import {sampleInstances} from './instances.js';
import {bodyOf, ClientMirror, type MirrorOptions} from './client-mirror.js';
import {lintForm, lintTemplatePaths} from './lint-bindings.js';
import {lintRecord, pointerProblem} from './lint-record.js';

export interface ValidateOptions extends MirrorOptions {
  /** The messages may continue surfaces that were created elsewhere, and what they lack may come later. */
  partial?: boolean;
}

/** What the messages under test did to one surface. */
interface Changes {
  /** The message that last sent each record, and the record's position in it. */
  readonly places: Map<string, {index: number; position: number}>;
  firstIndex: number;
  /** The engine dropped something, so that what seems to be missing may not be. */
  isDamaged: boolean;
}

const MOST_FINDINGS = 500;
const MOST_IDS_SUGGESTED = 500;

/** Rules see a v0.8 record as its v0.9 twin, where props have other places. */
function asWritten(plan: Plan, pointer: string): string {
  const source = pointer === '/id' ? undefined : translations.get(plan.source)?.source;
  return source === undefined
    ? pointer
    : new Translation(source, false)
        .locate(invalid(pointer, ''))
        .path.replace(/\/event(?=\/context$)/, '');
}

/** Checks messages one at a time, and then what they add up to. */
export class Validator {
  readonly mirror: ClientMirror;
  /** The number of messages so far. */
  count = 0;
  readonly #isPartial: boolean;
  readonly #findings = new Map<string, Finding>();
  readonly #changes = new Map<Surface, Changes>();
  readonly #uncreated = new Set<string>();

  constructor({partial = false, ...options}: ValidateOptions = {}) {
    this.mirror = new ClientMirror(options);
    this.#isPartial = partial;
  }

  /** Takes a parsed message of its own, or the `Fault` that stands for one. */
  add(message: unknown): void {
    const index = this.count++;
    if (this.#isPartial) this.#assumeSurface(message);
    const {surfaceId, surface, ids, errors} = this.mirror.apply(message);
    const fail = (path: string, text: string): void =>
      this.#note({
        code: 'VALIDATION_FAILED',
        surfaceId,
        path,
        message: text,
        index,
        severity: 'error',
      });
    // One failed createSurface is one fault, however many messages follow it.
    const isRepeat = !surface && this.#uncreated.has(surfaceId);
    for (const error of errors)
      if (!isRepeat || error.path !== '/surfaceId')
        this.#note({...error, index, severity: 'error'});
    if (!surface) return void (errors.length && this.#uncreated.add(surfaceId));

    if (!this.#changes.has(surface))
      this.#changes.set(surface, {places: new Map(), firstIndex: index, isDamaged: false});
    const changes = this.#changes.get(surface)!;
    changes.isDamaged ||= errors.length > 0;
    ids.forEach((id, position) => {
      if (typeof id !== 'string') return;
      if (changes.places.get(id)?.index === index)
        fail(
          `/components/${position}/id`,
          `The id ${quote(id)} is used twice in this message; give each component its own.`,
        );
      changes.places.set(id, {index, position});
    });
    const problem = pointerProblem(bodyOf(message)?.path);
    if (problem) fail('/path', problem);
  }

  /** Every finding, in the order of the messages. */
  end(): Finding[] {
    for (const [surface, changes] of this.#changes) {
      try {
        this.#lint(surface, changes);
      } catch (fault) {
        if (!(fault instanceof Fault)) throw fault;
        this.#note({
          ...toError(fault, surface.id, 'LIMIT_EXCEEDED'),
          index: changes.firstIndex,
          severity: 'warning',
        });
      }
    }
    return [...this.#findings.values()].sort((a, b) => a.index - b.index);
  }

  /** Warnings must never crowd out the error that decides the verdict. */
  #hasRoomFor(severity: Finding['severity']): boolean {
    return this.#findings.size < MOST_FINDINGS || (severity === 'error' && !this.#findings.has(''));
  }

  #note(finding: Finding): void {
    if (!this.#hasRoomFor(finding.severity)) return;
    if (this.#findings.size < MOST_FINDINGS)
      this.#findings.set(`${finding.index} ${finding.path} ${finding.message}`, finding);
    else
      this.#findings.set('', {
        ...finding,
        message: `${finding.message} (After ${MOST_FINDINGS} findings, no more are listed.)`,
      });
  }

  /** Creates the surface that a message continues, with the first catalog that suits its version. */
  #assumeSurface(message: unknown): void {
    const {engine} = this.mirror;
    const surfaceId = surfaceIdOf(message);
    if (
      !surfaceId ||
      engine.surfaces.has(surfaceId) ||
      !isObject(message) ||
      'createSurface' in message ||
      'beginRendering' in message
    )
      return;
    const dialect = engine.versions.find((each) => each.dialect.claims(message))?.dialect;
    const [version] = dialect?.versions ?? [];
    const isOfVersion = engine.settings.catalogs.filter(
      ({protocolVersion}) => protocolVersion === version,
    );
    for (const {id: catalogId} of [...isOfVersion, ...engine.settings.catalogs]) {
      if (!dialect || engine.surfaces.has(surfaceId)) return;
      engine.process(
        dialect.writeSurface({
          settings: {surfaceId, version, catalogId, rootId: undefined},
          recordLists: [],
          writes: [],
        }),
      );
    }
  }

  #lint(surface: Surface, {places, firstIndex, isDamaged}: Changes): void {
    const {
      records,
      settings: {rootId},
    } = surface;
    const note = (
      index: number,
      path: string,
      message: string,
      severity: Finding['severity'],
    ): void =>
      this.#note({
        code: 'VALIDATION_FAILED',
        surfaceId: surface.id,
        path,
        message,
        index,
        severity,
      });
    const report: Report = (id, pointer, message, severity = 'error') => {
      const place = places.get(id);
      if (place && this.#hasRoomFor(severity))
        note(
          place.index,
          `/components/${place.position}${asWritten(records.get(id)!, pointer)}`,
          message,
          severity,
        );
    };
    const plans = [...places.keys()].flatMap((id) => records.get(id) ?? []);
    for (const plan of plans) lintRecord(plan, surface, report);
    const instances = sampleInstances(surface);
    lintTemplatePaths(surface, instances, report);
    if (this.#isPartial) return;

    const {named} = this.mirror.pastOf(surface);
    const unnamed = plans.map(({id}) => id).filter((id) => !named.has(id));
    const candidates = unnamed.slice(0, MOST_IDS_SUGGESTED);
    for (const {id, edges} of plans) {
      for (const {pointer, ids, template} of edges) {
        ids.forEach((child, position) => {
          if (records.get(child) || places.has(child)) return;
          const isList =
            !template && Array.isArray(valueAt(records.get(id)!.source, parsePath(pointer).keys));
          const hint = this.#findings.size < MOST_FINDINGS ? suggest(child, candidates) : '';
          report(
            id,
            `${pointer}${template ? '/componentId' : isList ? `/${position}` : ''}`,
            `No component has the id ${quote(child)}${hint.endsWith('?') ? hint : '; add it.'}`,
          );
        });
      }
    }
    if (isDamaged) return;
    if (!surface.root) {
      const problem =
        rootId === undefined
          ? 'Nothing names the root of this surface'
          : `No component has the id ${quote(rootId)}`;
      const [first] = places.values();
      return note(
        first?.index ?? firstIndex,
        first ? '/components' : '',
        `${problem}, so nothing shows.`,
        records.size ? 'error' : 'warning',
      );
    }
    for (const id of unnamed)
      report(id, '/id', `No component has ${quote(id)} as a child, so it never shows.`);
    lintForm(surface, instances, report);
  }
}

/** Checks messages as a strict client would, and also for what a client must let pass: missing ids, and forms that send nothing. */
export function validateMessages(input: Input, options?: ValidateOptions): Finding[] {
  const validator = new Validator(options);
  for (const message of readInput(input, validator.mirror.engine.limits)) validator.add(message);
  return validator.end();
}
