import {takesInput} from '../../engine/records/plan.js';
import {reachedPlans} from '../../engine/records/reached-plans.js';
import type {Surface} from '../../engine/surface.js';
import {Fault, quote, toError} from '../../protocol/errors.js';
import type {Limits} from '../../protocol/limits.js';
import type {Value} from '../../util/json.js';
import {assumeSurface} from './assume-surface.js';
import {type AppliedMessage, bodyOf, ClientMirror} from './client-mirror.js';
import type {ValidateOptions} from './options.js';
import type {Finding} from './finding.js';
import {FindingList} from './finding-list.js';
import {sampleInstances} from './instances.js';
import {lintForm} from './lint-form.js';
import {lintPaths} from './lint-paths.js';
import {lintRecord, pathProblem} from './lint-record.js';
import {lintMissingChildren, reportMissingRoot, reportOrphans} from './lint-structure.js';
import {SurfaceReport} from './surface-report.js';

/** Notes where each record of one message is, and reports an id that it has twice. */
function placeRecords(recordIds: readonly Value[], index: number, report: SurfaceReport): void {
  for (const [position, id] of recordIds.entries()) {
    if (typeof id !== 'string') continue;
    if (report.places.get(id)?.index === index) {
      const message = `The id ${quote(id)} is used twice in this message; give each component its own.`;
      report.atMessage({path: `/components/${position}/id`, message, index, severity: 'error'});
    }
    report.places.set(id, {index, position});
  }
}

/** Checks messages one at a time, and then what they add up to. */
export class MessageValidator {
  /** The number of messages so far. */
  count = 0;
  readonly #mirror: ClientMirror;
  readonly #isPartial: boolean;
  readonly #findings = new FindingList();
  readonly #reports = new Map<Surface, SurfaceReport>();
  /** The ids of surfaces that do not exist, and that already have an error. */
  readonly #uncreatedIds = new Set<string>();

  constructor({partial = false, ...client}: ValidateOptions = {}) {
    this.#mirror = new ClientMirror(client);
    this.#isPartial = partial;
  }

  get limits(): Limits {
    return this.#mirror.engine.limits;
  }

  /** Takes a parsed message, which it may keep and change, or the `Fault` that stands for one. */
  add(message: unknown): void {
    const index = this.count++;
    if (this.#isPartial) assumeSurface(this.#mirror.engine, message);
    const applied = this.#mirror.apply(message);
    this.#addEngineErrors(applied, index);
    if (!applied.surface) return;

    const report = this.#reportFor(applied.surface, index);
    if (applied.errors.length) report.isDamaged = true;
    placeRecords(applied.recordIds, index, report);
    const problem = pathProblem(bodyOf(message)?.path);
    if (problem) report.atMessage({path: '/path', message: problem, index, severity: 'error'});
  }

  /** Every finding, in the order of the messages. After a whole stream, no records are yet to come. */
  end({isWholeStream = false} = {}): Finding[] {
    for (const [surface, report] of this.#reports) {
      try {
        const isFinal = isWholeStream && this.#mirror.engine.surfaces.get(surface.id) === surface;
        this.#lint(surface, report, isFinal);
      } catch (fault) {
        if (!(fault instanceof Fault)) throw fault;
        // A surface that is too large to lint may still be a valid one.
        const error = toError(fault, surface.id, 'LIMIT_EXCEEDED');
        this.#findings.add({...error, index: report.firstIndex, severity: 'warning'});
      }
    }
    return this.#findings.sorted();
  }

  #addEngineErrors({surfaceId, surface, errors}: AppliedMessage, index: number): void {
    // One failed createSurface is one fault, however many messages follow it.
    const isKnownMissing = !surface && this.#uncreatedIds.has(surfaceId);
    for (const error of errors) {
      if (!this.#findings.hasRoomFor('error')) break;
      if (isKnownMissing && error.path === '/surfaceId') continue;
      this.#findings.add({...error, index, severity: 'error'});
    }
    if (!surface && errors.length) this.#uncreatedIds.add(surfaceId);
  }

  #reportFor(surface: Surface, index: number): SurfaceReport {
    let report = this.#reports.get(surface);
    if (!report) {
      report = new SurfaceReport(surface, this.#findings, index);
      this.#reports.set(surface, report);
    }
    return report;
  }

  #lint(surface: Surface, report: SurfaceReport, isFinal: boolean): void {
    const plans = report.sentPlans();
    for (const plan of plans) lintRecord(plan, surface, report);
    const past = this.#mirror.pastOf(surface);
    const shown = new Set(reachedPlans(surface));
    const hadOtherInputs = [...past.plans].some((plan) => takesInput(plan) && !shown.has(plan));
    lintPaths(surface, report, {
      isDamaged: report.isDamaged,
      hadOtherInputs,
      isPartial: this.#isPartial,
    });

    // The other rules are about what is missing, so they need the whole surface.
    if (this.#isPartial) return;
    const orphans = plans.filter(({id}) => !past.namedIds.has(id));
    lintMissingChildren(surface, report);
    if (report.isDamaged) return;
    if (surface.root) {
      reportOrphans(orphans, report);
      lintForm(surface, sampleInstances(surface), report);
    } else {
      reportMissingRoot(surface, report, isFinal);
    }
  }
}
