import type {ValidAction} from '../actions/action-result.js';
import {Mask} from '../secrets/mask.js';
import {asData} from './as-data.js';

/** An action in words for a model, with its obscured values masked. */
export function describeAction({
  name,
  surfaceId,
  context,
  secrets = [],
}: Omit<ValidAction, 'data' | 'unchecked'>): string {
  const action = {name, surfaceId, context: new Mask(secrets).json(context)};
  return `The person raised this action, given as data: ${asData(action)}`;
}
