import type {A2uiAction} from '../../protocol/messages.js';
import {describeFailure, failureOf, isRefusal, type SendResult} from '../../protocol/outcome.js';
import {clone} from '../../util/json.js';
import type {Surface, SurfaceOwner} from '../surface.js';
import type {Submission} from './submission.js';

/** What the page's listeners made of an action. */
export interface Reception {
  /** It is kept from the transport. */
  readonly isCancelled: boolean;
  /** The promises that were given to `waitUntil`. */
  readonly promises: readonly unknown[];
}

export type Announce = (action: A2uiAction, messageId: string) => Reception;

async function resultOf(promise: unknown): Promise<SendResult> {
  try {
    await promise;
    return {outcome: 'answered'};
  } catch (cause) {
    return {outcome: failureOf(cause), cause};
  }
}

/** An action that went several ways was not sent only if it was sent by none of them. */
function combine(results: readonly SendResult[]): SendResult {
  const failed = results.find(({outcome}) => outcome !== 'answered');
  if (!failed) return {outcome: 'answered', isNotDone: results.some(({isNotDone}) => isNotDone)};
  const mayHaveArrived = results.some(({outcome}) => outcome !== 'notSent');
  return mayHaveArrived ? {...failed, outcome: 'noAnswer'} : failed;
}

function writtenByAgents({surfaces}: SurfaceOwner): string {
  const contents = [...surfaces.values()].map(({data, records}) => [
    data.given,
    records.plans().map(({source}) => source),
  ]);
  return JSON.stringify(contents);
}

/** One try at a submission: the page's listeners get it, and then the surface's agent. */
export async function send(
  submission: Submission,
  surface: Surface,
  announce: Announce,
): Promise<void> {
  const {id} = submission;
  const {action} = submission.values;
  const {agent, submissions, owner} = surface;
  owner.sentSecrets.add(surface.secrets.noteSent(), () => writtenByAgents(owner));
  // A listener may answer at once, so it is under way before they hear of it.
  submissions.start(submission, {takesNextWrite: !agent || agent.answersByLink === true});
  const {isCancelled, promises} = announce(clone(action), id);
  const tries = promises.map(resultOf);
  const isTakenOver = agent !== undefined && isCancelled && tries.length > 0;
  if (isTakenOver) submissions.start(submission, {takesNextWrite: true});
  if (agent && !isCancelled) {
    tries.push(agent.submit({id, action, message: surface.spell({action})}));
  }
  if (!tries.length) {
    // No one will say how it went, so its button stays as it was.
    submissions.forget(submission);
    submissions.end(submission, agent ? 'notSent' : 'answered');
    return;
  }
  const result = combine(await Promise.all(tries));
  submission.isInDoubt = submission.outcome === 'noAnswer' && result.hasBegun === true;
  submission.isNotDone = result.isNotDone;
  submission.isRefused = submission.outcome !== 'noAnswer' && isRefusal(result);
  if (submission.isRefused && result.isExplained) submission.isSetAside = true;
  submissions.end(submission, result.outcome);
  const message = describeFailure(`The action "${action.name}"`, result);
  if (message) owner.report({code: 'SEND_FAILED', surfaceId: surface.id, path: '', message});
}
