import {readInput} from '../../protocol/framing/read-input.js';
import type {Input} from '../../protocol/messages.js';
import type {Finding} from './finding.js';
import {MessageValidator} from './message-validator.js';
import type {ValidateOptions} from './options.js';

/**
 * Checks messages as a strict client would, and also for what a client must let pass: missing ids,
 * and forms that send nothing.
 */
export function validateMessages(input: Input, options?: ValidateOptions): Finding[] {
  const validator = new MessageValidator(options);
  for (const message of readInput(input, validator.limits)) validator.add(message);
  return validator.end();
}
