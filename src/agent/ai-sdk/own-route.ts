// For a route with its own `streamText`, whose UI is a tool's input.
import type {UIMessage} from 'ai';
import {type ActionValues, allDataIn, dataOf} from '../../protocol/chat-parts.js';
import {describeAction} from '../prompt/describe-action.js';
import {valuesOf} from './action-request.js';

export interface ChatAction extends ActionValues {
  /** The same on each retry. */
  id: string;
}

/**
 * The action in the last message, with its obscured values. It has not been validated. Throws if
 * `obscured`, the field of the request's body, lacks values that it needs.
 */
export function actionIn(
  messages: readonly UIMessage[],
  obscured: unknown,
): ChatAction | undefined {
  const [data] = allDataIn(messages.at(-1), 'data-a2ui-action');
  if (!data) return undefined;
  const values = valuesOf(data, obscured);
  if (!values) throw new Error('The action came without its obscured values.');
  return {id: data.id, action: values.action, dataModel: values.dataModel};
}

/** The `convertDataPart` that tells a model of each action. Obscured values are blank in it. */
export function actionAsText(part: {type: string}): {type: 'text'; text: string} | undefined {
  const action = dataOf(part, 'data-a2ui-action')?.action;
  return action ? {type: 'text', text: describeAction(action)} : undefined;
}
