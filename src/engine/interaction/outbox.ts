import {randomId} from '../../util/random-id.js';
import {NONE} from '../records/plan.js';
import {send} from '../sending/send.js';
import {type ButtonPlace, hasFailed, type Submission, type Values} from '../sending/submission.js';
import type {Tree} from '../tree/tree.js';
import {itemIn, type Press} from './press.js';
import {type Mark, MarkedNodes, markOf, type SendDisplay, type SendNotice} from './send-display.js';

function withNewTime(values: Values): Values {
  return {...values, action: {...values.action, timestamp: new Date().toISOString()}};
}

/** Sends each submission once, and keeps buttons and notices in step with what became of it. */
export class Outbox<View> {
  /** The buttons whose press waits for a value. */
  readonly waiting = new Set<ButtonPlace>();
  readonly #tree: Tree<View>;
  readonly #display: SendDisplay<View>;
  readonly #nodes: MarkedNodes<View>;
  /** What is said of the last press, if that sent nothing. */
  #remark: SendNotice<View> | undefined;
  /** The answered submission that the remark is about. */
  #repeated: Submission | undefined;
  #isShowing = false;

  constructor(tree: Tree<View>, display: SendDisplay<View>) {
    this.#tree = tree;
    this.#display = display;
    this.#nodes = new MarkedNodes(tree);
  }

  /** The same values from the same button are a retry after a failure, and are otherwise not sent. */
  submit(fresh: Submission, {node, isIncidental}: Press<View>): void {
    const {submissions} = this.#tree.surface;
    const earlier = submissions.findRepeated(fresh);
    if (!earlier) {
      submissions.add(fresh);
      this.#send(fresh);
      return;
    }
    fresh.place.row.release();
    if (hasFailed(earlier)) {
      this.#send(earlier);
    } else if (!earlier.isUnderWay && !isIncidental) {
      this.remark({kind: 'alreadySent', node, sendAgain: () => this.#sendAgain(earlier)}, earlier);
    }
  }

  /** Whether the newest action has an outcome to wait for. */
  get isAwaitingOutcome(): boolean {
    return this.#tree.surface.submissions.all.at(-1)?.isUnderWay === true;
  }

  /** Shows a button as busy until `until` settles. Resolves to whether it was fulfilled. */
  async wait(place: ButtonPlace, until: Promise<unknown> | undefined): Promise<boolean> {
    this.waiting.add(place);
    this.show();
    const [{status}] = await Promise.allSettled([until]);
    this.waiting.delete(place);
    this.show();
    return status === 'fulfilled';
  }

  remark(notice: Omit<SendNotice<View>, 'subject'>, repeated?: Submission): void {
    this.#remark = {...notice, subject: notice};
    this.#repeated = repeated;
    this.show();
  }

  withdrawRemark(): void {
    this.#remark = undefined;
    this.#repeated = undefined;
    this.show();
  }

  /** Is called after each flush, since rows may have moved or been built. */
  show(): void {
    const {all} = this.#tree.surface.submissions;
    const hasNews = all.length > 0 || this.waiting.size > 0 || this.#remark !== undefined;
    if (!hasNews && !this.#isShowing) return;
    this.#isShowing = hasNews;
    if (this.#repeated && !all.includes(this.#repeated)) this.#remark = undefined;
    const shown = all.filter(({isSetAside}) => !isSetAside);
    const waiting = [...this.waiting].map((place): Mark => ({place, state: 'busy'}));
    this.#nodes.show([...shown.map(markOf), ...waiting]);
    const failures = shown
      .filter((each) => hasFailed(each) || each.isNotDone)
      .map((failed) => this.#noticeOf(failed));
    this.#display.showNotices([...failures, ...(this.#remark ? [this.#remark] : NONE)]);
  }

  #noticeOf(failed: Submission): SendNotice<View> {
    const node = this.#nodes.find(failed.place);
    const item = node && itemIn(node, failed.place);
    const about = {subject: failed, node, button: item && {prop: failed.place.prop, item}};
    // The agent would answer a retry as it has, so the way on is the button itself.
    if (failed.isNotDone) return {...about, kind: 'notDone'};
    if (failed.isRefused) return {...about, kind: 'refused'};
    return {
      ...about,
      kind: failed.outcome === 'notSent' ? 'notSent' : 'noAnswer',
      hasOlderValues: failed.isEdited,
      retry: failed.lacksSecrets ? undefined : () => this.#send(failed),
      sendAgain: failed.isInDoubt ? () => this.#sendAgain(failed) : undefined,
    };
  }

  /** The person has chosen to, so this is another action, with an id of its own. */
  #sendAgain(earlier: Submission): void {
    const {submissions, data} = this.#tree.surface;
    if (!submissions.all.includes(earlier)) return;
    const {place, paths, values, shareable} = earlier;
    const again = {
      id: randomId(),
      resends: earlier.id,
      place: {...place, row: place.row.keys ? data.follow(place.row.keys) : place.row},
      paths,
      values: withNewTime(values),
      shareable: withNewTime(shareable),
      isUnderWay: false,
      isOutdated: earlier.isOutdated,
    };
    submissions.forget(earlier);
    submissions.add(again);
    this.#send(again);
  }

  #send(submission: Submission): void {
    if (submission.isUnderWay) return;
    void send(submission, this.#tree.surface, this.#display.announce);
    this.show();
  }
}
