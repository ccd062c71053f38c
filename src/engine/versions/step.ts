import type {Transaction} from '../transaction.js';
import type {Step} from '../../protocol/dialect.js';
import {Fault} from '../../protocol/errors.js';

export function step(run: (transaction: Transaction) => void): Step {
  return {kind: 'step', run};
}

/** Points the fault of a canonical operation at the place where the agent wrote its cause. */
export function withFaultsAt(path: string, work: () => void): void {
  try {
    work();
  } catch (fault) {
    if (fault instanceof Fault) fault.path = path;
    throw fault;
  }
}
