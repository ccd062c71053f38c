import type {A2uiAction} from '../protocol/messages.js';
import type {SendOutcome} from '../protocol/outcome.js';
import {clone, equal, type JsonObject, type Value} from '../util/json.js';
import type {Keys} from '../util/pointer.js';
import type {SavedEdit} from './data/saved-edit.js';
import type {Submission} from './sending/submission.js';
import {snapshotOf} from './snapshot.js';
import type {Surface} from './surface.js';
import {TypedTexts} from './tree/typed-texts.js';

/** A submission as JSON. This is a stored format. */
export interface SavedSubmission {
  id: string;
  button: {componentId: string; prop: string; list?: string};
  /** There is none if its row is gone. */
  row?: Keys;
  paths: readonly Keys[];
  action: A2uiAction;
  dataModel?: Value;
  outcome: SendOutcome;
  /** Its obscured values are blank. */
  lacksSecrets?: boolean;
  isSetAside?: boolean;
  isEdited?: boolean;
  isRefused?: boolean;
}

/** A surface with what the person did in it. This is a stored format. */
export interface SavedSurface {
  /** The plain A2UI messages that rebuild it. */
  a2ui: JsonObject[];
  /** Which of their values are the person's. */
  edits?: SavedEdit[];
  submissions?: SavedSubmission[];
  /** The texts in `a2ui` that were typed, and are not Markdown even if the agent has echoed them. */
  typed?: string[];
}

export function saveSubmission(submission: Submission): SavedSubmission {
  const {id, place, paths, values, shareable, isUnderWay, isSetAside, isEdited} = submission;
  const {row, ...button} = place;
  const lacksSecrets = submission.lacksSecrets || !equal(values, shareable);
  // Whoever opens this will never see the answer that is on its way.
  const outcome = (isUnderWay ? undefined : submission.outcome) ?? 'noAnswer';
  return {
    id,
    button,
    row: row.keys,
    paths,
    ...shareable,
    outcome,
    lacksSecrets,
    isSetAside,
    isEdited,
    ...(submission.isRefused && !isUnderWay && {isRefused: true}),
  };
}

/** What was entered and not answered is in it only with `drafts`. An obscured value never is. */
export function saveSurface(surface: Surface, {drafts}: {drafts: boolean}): SavedSurface {
  const {data, secrets} = surface;
  const hide = secrets.hiderFor(surface, data.value);
  const edits = data.saveEdits({drafts, hide});
  const submissions = surface.submissions.all
    .filter(({outcome, isUnderWay}) => drafts || (outcome === 'answered' && !isUnderWay))
    .filter(({isNotDone}) => !isNotDone)
    .map(saveSubmission);
  const a2ui = snapshotOf(surface, {drafts});
  const typed = TypedTexts.of(surface.owner).foundIn(a2ui);
  return {
    a2ui,
    ...(typed.length > 0 && {typed}),
    ...(edits.length > 0 && {edits: clone(edits)}),
    ...(submissions.length > 0 && {submissions: clone(submissions)}),
  };
}

export function readSubmission(surface: Surface, saved: SavedSubmission): Submission {
  const {button, row, action, dataModel, ...rest} = clone(saved);
  const bookmark = row ? surface.data.follow(row) : {keys: undefined, release() {}};
  return {
    ...rest,
    place: {...button, row: bookmark},
    values: {action, dataModel},
    shareable: {action, dataModel},
    isUnderWay: false,
    isOutdated: false,
  };
}

/** Gives what the person did back to a surface that `saved.a2ui` has just rebuilt. */
export function restoreSurface(surface: Surface, saved: SavedSurface): void {
  surface.data.restoreEdits(clone(saved.edits ?? []));
  for (const each of saved.submissions ?? []) {
    surface.submissions.restore(readSubmission(surface, each));
  }
  for (const text of saved.typed ?? []) TypedTexts.of(surface.owner).add(text);
  surface.changed();
}
