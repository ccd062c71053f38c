import type {Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {invalid} from '../../protocol/errors.js';
import {Translation} from '../../protocol/v0-8/translate-record.js';
import {translations} from '../../protocol/v0-8/translations.js';
import type {Finding, Severity} from './finding.js';
import type {FindingList} from './finding-list.js';

/** Where a record was sent. */
interface RecordPlace {
  /** The index of the message. */
  readonly index: number;
  /** The record's position in that message. */
  readonly position: number;
}

/** A v0.8 action has no `event` around its context. */
const EVENT_BEFORE_CONTEXT = /\/event(?=\/context$)/;

/** Rules see a v0.8 record as its v0.9 twin, where props have other places. */
function pointerAsWritten(plan: Plan, pointer: string): string {
  const source = translations.get(plan.source)?.source;
  if (source === undefined || pointer === '/id') return pointer;
  const {path} = new Translation(source, false).locate(invalid(pointer, ''));
  return path.replace(EVENT_BEFORE_CONTEXT, '');
}

/**
 * Knows which of the messages under test sent each record of one surface, and so turns what a lint
 * rule says of a record into a finding about a message.
 */
export class SurfaceReport {
  /** Where each record was last sent, by id. Records from `sent` are not among them. */
  readonly places = new Map<string, RecordPlace>();
  /** The index of the first message about the surface. */
  readonly firstIndex: number;
  /** The engine dropped something, so what seems to be missing may not be. */
  isDamaged = false;
  readonly #surface: Surface;
  readonly #findings: FindingList;

  constructor(surface: Surface, findings: FindingList, firstIndex: number) {
    this.#surface = surface;
    this.#findings = findings;
    this.firstIndex = firstIndex;
  }

  /** Once it is, a rule need not work out a hint. */
  get isFull(): boolean {
    return this.#findings.isFull;
  }

  /** The records that the messages under test sent, and that the surface now holds. */
  sentPlans(): Plan[] {
    return [...this.places.keys()].flatMap((id) => this.#surface.records.get(id) ?? []);
  }

  /** `pointer` starts at the record. Nothing is said of a record that was sent earlier. */
  atRecord(plan: Plan, pointer: string, message: string, severity: Severity = 'error'): void {
    const place = this.places.get(plan.id);
    if (!place || !this.#findings.hasRoomFor(severity)) return;
    const path = `/components/${place.position}${pointerAsWritten(plan, pointer)}`;
    this.atMessage({path, message, index: place.index, severity});
  }

  atMessage(finding: Omit<Finding, 'code' | 'surfaceId'>): void {
    this.#findings.add({code: 'VALIDATION_FAILED', surfaceId: this.#surface.id, ...finding});
  }
}
