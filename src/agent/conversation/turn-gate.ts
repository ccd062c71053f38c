import {setTimeout as delay} from 'node:timers/promises';
import {Lanes} from '../store/lanes.js';
import {type Admission, admit, type Applicant} from './admission.js';
import {toConversation} from './conversation.js';
import type {Receipt} from './receipt.js';
import {LONGEST_SILENCE, type Run} from './run.js';
import type {TurnRequest} from './turn-request.js';

type Decision = Exclude<Admission, {waitFor: Receipt}>;

const POLL_INTERVAL = 100;

/** Tells when a run has died. It compares no clocks, since those of two servers may differ. */
class PulseWatch {
  deadRunId: string | undefined;
  #last: {runId: string; pulse: number; seenAt: number} | undefined;

  see({runId, pulse}: Receipt): void {
    const now = performance.now();
    if (this.#last?.runId !== runId || this.#last.pulse !== pulse) {
      this.#last = {runId, pulse, seenAt: now};
    }
    this.deadRunId = now - this.#last.seenAt > LONGEST_SILENCE ? runId : undefined;
  }
}

/** Lets the turns of a conversation through one at a time, on however many servers. */
export class TurnGate {
  readonly #options: Applicant['options'];
  readonly #lanes = new Lanes();
  /** This server's runs whose results are not in the store yet. */
  readonly #openRuns = new Set<Run>();

  constructor(options: Applicant['options']) {
    this.#options = options;
  }

  openRunsOf(key: string): Run[] {
    return [...this.#openRuns].filter(({context}) => context.key === key);
  }

  /** Starts `run` if the message is let through. Rejects if the store fails or the client goes. */
  enter(request: TurnRequest, run: Run): Promise<Decision> {
    const {key, signal} = run.context;
    return this.#lanes.run(key, async () => {
      const watch = new PulseWatch();
      for (;;) {
        signal.throwIfAborted();
        const ended = this.openRunsOf(key).filter(({hasEnded}) => hasEnded);
        await Promise.all(ended.map((each) => each.save()));
        const admission = await this.#apply(request, run, watch.deadRunId);
        if (!('waitFor' in admission)) return admission;

        const ownRun = this.openRunsOf(key).find(({id}) => id === admission.waitFor.runId);
        if (!ownRun) watch.see(admission.waitFor);
        const pause = delay(POLL_INTERVAL, undefined, {signal});
        await (ownRun ? Promise.race([ownRun.closed, pause]) : pause);
      }
    });
  }

  async #apply(request: TurnRequest, run: Run, deadRunId?: string): Promise<Admission> {
    const {store, key} = run.context;
    const applicant = {request, options: this.#options, runId: run.id, deadRunId};
    let hasClaimed = false;
    try {
      return await store.update(key, (stored) => {
        const conversation = toConversation(stored);
        const result = admit(conversation, applicant);
        hasClaimed = 'permit' in result;
        return {value: 'waitFor' in result ? undefined : conversation, result};
      });
    } catch (error) {
      // The receipt may have been written all the same, and must then be taken back.
      run.end({kind: 'nothing-done'});
      throw error;
    } finally {
      if (hasClaimed) this.#start(run);
    }
  }

  #start(run: Run): void {
    this.#openRuns.add(run);
    void run.closed.then(() => this.#openRuns.delete(run));
    run.start();
  }
}
