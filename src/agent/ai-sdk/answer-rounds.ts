// The answer to an action as it is kept, so that a repeat gets its tool calls and reasoning too.
import type {UIMessageChunk} from 'ai';
import type {EndData} from '../../protocol/chat-parts.js';
import type {Message} from '../../protocol/messages.js';
import {getOwn, type Json} from '../../util/json.js';
import {maskParts} from '../secrets/mask-parts.js';
import type {Mask} from '../secrets/mask.js';

/** A surface's messages are signed anew each time, so they are not kept as a chunk. */
export type Step = UIMessageChunk | {type: 'surface'; messages: Message[]};

/**
 * What one request added to an answer. There is another after each approval, and after each tool
 * that runs in the browser. This is a stored format.
 */
export interface Round {
  id: string;
  /** What the browser's tools had given by then. */
  browserResults: UIMessageChunk[];
  steps: Step[];
  end: EndData;
}

const DENIED = 'The person did not approve this call.';
const SAID_FIELDS = ['delta', 'input', 'output', 'errorText'];

/** Without the pieces in which they were streamed. */
export function joinPieces(pieces: readonly Step[]): Step[] {
  const steps: Step[] = [];
  for (const piece of pieces) {
    const last = steps.at(-1);
    if ('delta' in piece && last?.type === piece.type && last.id === piece.id) {
      steps[steps.length - 1] = {...last, ...piece, delta: last.delta + piece.delta};
    } else if (piece.type !== 'tool-input-start' && piece.type !== 'tool-input-delta') {
      steps.push(piece);
    }
  }
  return steps;
}

function maskStep(step: Step, mask: Mask, sent: readonly Message[]): Step {
  if (step.type === 'surface') {
    return {...step, ...maskParts([{messages: step.messages}], mask, sent)[0]};
  }
  const said = Object.entries(step).filter(([key]) => SAID_FIELDS.includes(key));
  return {...step, ...(mask.json(Object.fromEntries(said) as Json) as object)};
}

export function maskRound(round: Round, mask: Mask, sent: readonly Message[]): Round {
  const {steps, end} = round;
  return {
    ...round,
    steps: steps.map((step) => maskStep(step, mask, sent)),
    end: {...end, source: end.source && mask.text(end.source)},
  };
}

/** A round that is written again takes the place of itself and of all that followed. */
export function withRound(rounds: readonly Round[], next: Round): Round[] {
  const index = rounds.findIndex(({id}) => id === next.id);
  return [...(index < 0 ? rounds : rounds.slice(0, index)), next];
}

const callIdsOf = (steps: readonly Step[]): Set<unknown> =>
  new Set(steps.map((step) => getOwn(step, 'toolCallId')));

/** The steps of several rounds as one answer, which asks the page for nothing that it has given. */
export function stepsOf(rounds: readonly Round[]): Step[] {
  const steps = rounds.flatMap((round) => [...round.browserResults, ...round.steps]);
  const ended = callIdsOf(steps.filter(({type}) => type.startsWith('tool-output-')));
  const ranInBrowser = callIdsOf(rounds.flatMap(({browserResults}) => browserResults));
  const called = callIdsOf(steps.filter(({type}) => type === 'tool-input-available'));
  return steps.flatMap((step): Step[] => {
    if (!('toolCallId' in step)) return [step];
    const {toolCallId} = step;
    // No chunk of version 6 carries a person's decision, and a part that lacks it is not valid.
    if (step.type === 'tool-approval-request' && ended.has(toolCallId)) return [];
    if (step.type === 'tool-output-denied' && called.has(toolCallId)) {
      return [{type: 'tool-output-error', toolCallId, errorText: DENIED}];
    }
    if (step.type !== 'tool-input-available' || !ranInBrowser.has(toolCallId)) return [step];
    // A page runs each call that comes whole.
    const {input, ...call} = step;
    return [
      {...call, type: 'tool-input-start'},
      {type: 'tool-input-delta', toolCallId, inputTextDelta: JSON.stringify(input)},
    ];
  });
}

export function endOf(rounds: readonly Round[]): EndData {
  const source = rounds.flatMap(({end}) => end.source ?? []).join('\n\n');
  return {...rounds.at(-1)?.end, ...(source && {source})};
}
