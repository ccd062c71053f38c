import {afterRetry, type SendOutcome} from '../../protocol/outcome.js';
import {type Keys, overlap} from '../../util/pointer.js';
import type {DataModel} from '../data/data-model.js';
import {
  type ButtonPlace,
  hasFailed,
  hasSameValues,
  isSameButton,
  isSameRow,
  type Submission,
} from './submission.js';

/** The surface, as its submissions see it. */
interface Sender {
  readonly data: DataModel;
  changed(): void;
}

const MOST_KEPT = 200;

/**
 * The actions of one surface that still matter: those under way, those that failed, and those that
 * were answered and would send the same values again.
 *
 *     raised -> under way -> answered -> forgotten, once it is outdated
 *                  ^   \
 *               retry   not sent, or no answer -> forgotten, once its button sends other values
 */
export class Submissions {
  #sender: Sender;
  #all: readonly Submission[] = [];

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  /** Oldest first. */
  get all(): readonly Submission[] {
    return this.#all;
  }

  /** They go on in a surface that has taken the place of theirs. */
  moveTo(sender: Sender): void {
    this.#sender = sender;
  }

  isBusy(place: ButtonPlace): boolean {
    return this.#all.some(
      (each) => each.isUnderWay && isSameButton(each.place, place) && isSameRow(each.place, place),
    );
  }

  /** The earlier submission that `fresh` would only repeat, if there is one. */
  findRepeated(fresh: Submission): Submission | undefined {
    return this.#all.findLast((earlier) => {
      if (earlier.isNotDone || (earlier.lacksSecrets && hasFailed(earlier))) return false;
      // Where the row can no longer be told, the values alone decide.
      const mayBeSameRow = !earlier.place.row.keys || isSameRow(earlier.place, fresh.place);
      return (
        isSameButton(earlier.place, fresh.place) && mayBeSameRow && hasSameValues(earlier, fresh)
      );
    });
  }

  /** Adds a new one. It takes the place of whatever its button sent before. */
  add(fresh: Submission): void {
    const inSameRow = this.#all.filter(({place}) => isSameRow(place, fresh.place));
    for (const earlier of inSameRow) {
      if (isSameButton(earlier.place, fresh.place)) this.forget(earlier);
      // To retry "Approve" after "Reject" would surprise. Its own button still keeps its id.
      else if (hasFailed(earlier)) earlier.isSetAside = true;
    }
    this.#all = [...this.#all, fresh];
    const oldest = this.#all.find(({isUnderWay}) => !isUnderWay);
    if (oldest && this.#all.length > MOST_KEPT) this.forget(oldest);
  }

  restore(saved: Submission): void {
    this.#all = [...this.#all, saved];
  }

  /** A try has started, the first or a later one. */
  start(submission: Submission, {takesNextWrite}: {takesNextWrite: boolean}): void {
    const {id, resends, place, paths} = submission;
    submission.isUnderWay = true;
    submission.isSetAside = false;
    // The answer to a change may replace only what that carried, and so it counts as words do.
    const row = submission.isChange ? undefined : place.row.keys;
    this.#sender.data.carry({id, resends, row, paths, takesNextWrite});
    this.#sender.changed();
  }

  end(submission: Submission, outcome: SendOutcome): void {
    submission.isUnderWay = false;
    submission.outcome = afterRetry(submission.outcome, outcome);
    this.#sender.data.settle(submission.id, outcome);
    this.#forgetOutdated();
    this.#sender.changed();
  }

  forget(submission: Submission): void {
    submission.place.row.release();
    this.#all = this.#all.filter((other) => other !== submission);
  }

  forgetFailed(): void {
    for (const failed of this.#all.filter(hasFailed)) this.forget(failed);
    this.#sender.changed();
  }

  /** The agent has updated the surface. */
  noteUpdate(): void {
    if (!this.#all.length) return;
    for (const submission of this.#all) submission.isOutdated = true;
    this.#forgetOutdated();
    this.#sender.changed();
  }

  /** The person has changed the value at `keys`. */
  noteEdit(keys: Keys): void {
    if (!this.#all.length) return;
    for (const submission of this.#all) {
      if (!submission.paths.some((path) => overlap(path, keys))) continue;
      submission.isOutdated = true;
      submission.isEdited = true;
    }
    this.#forgetOutdated();
  }

  #forgetOutdated(): void {
    for (const submission of this.#all) {
      const isOver = submission.outcome === 'answered' && !submission.isUnderWay;
      if (isOver && submission.isOutdated) this.forget(submission);
    }
  }
}
