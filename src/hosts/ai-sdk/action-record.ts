import type {Edit} from '../../engine/data/entry.js';
import {sendableData} from '../../engine/metadata.js';
import {readSubmission, type SavedSubmission, saveSubmission} from '../../engine/saved-surface.js';
import type {Submission} from '../../engine/sending/submission.js';
import type {Surface} from '../../engine/surface.js';
import type {ActionData} from '../../protocol/chat-parts.js';
import {clone} from '../../util/json.js';
import {overlap, valueAt} from '../../util/pointer.js';

/** An action's part, with all that shows it as sent when the chat is reopened. This is a stored format. */
export interface ActionRecord extends ActionData, Omit<SavedSubmission, 'outcome'> {
  /** What the person had entered of the values that it sends. */
  entered: Edit[];
}

export function recordAction(surface: Surface, submission: Submission): ActionRecord {
  const {data, secrets} = surface;
  const hide = secrets.hiderFor(surface, data.value);
  const shown = sendableData(surface);
  const entered = data
    .saveEdits({drafts: true, hide})
    .filter((edit) => 'keys' in edit)
    .filter(({keys}) => submission.paths.some((path) => overlap(path, keys)))
    .map(({keys, isTyped}) => ({keys, isTyped, value: hide(valueAt(shown, keys), keys)}))
    .filter(({value}) => value !== undefined);
  const {outcome, isEdited, isSetAside, ...saved} = saveSubmission(submission);
  return clone({...saved, entered, isChange: submission.isChange});
}

/** Does to a surface what the person did, up to the moment of sending. */
export function replayAction(surface: Surface, record: ActionRecord): void {
  const {entered, language, follows, ...saved} = record;
  for (const edit of clone(entered)) surface.edit(edit);
  const submission = readSubmission(surface, {...saved, outcome: 'noAnswer'});
  submission.outcome = undefined;
  surface.submissions.add(submission);
}
