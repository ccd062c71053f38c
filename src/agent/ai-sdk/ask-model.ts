import type {EndData} from '../../protocol/chat-parts.js';
import type {Generated, GenerateOptions} from '../generation/options.js';
import type {ChatContext} from './chat-context.js';
import {findMissedActions} from './missed-actions.js';
import {type Memory, noteAnswer, readMemory} from './model-memory.js';

/** Calls `ask` with the chat so far. `end` is what the chat must keep of the answer. */
export async function askModel(
  context: ChatContext,
  ask: (options: Omit<GenerateOptions, 'catalog'> & Memory) => Promise<Generated>,
): Promise<{generated: Generated; end: EndData}> {
  const {ai, signer, tools, options} = context;
  const {messages, model, system, data, settings, timeout, tries, fallback, check} = options;
  const missed = await findMissedActions(context);
  const memory = await readMemory(ai, messages, {signer, tools, missed});
  const given = {model, system, tools, data, settings, timeout, tries, fallback, check};
  const generated = await ask({...given, ...memory});
  return {generated, end: noteAnswer(generated, memory, signer)};
}
