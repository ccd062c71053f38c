import type {Surface} from '../surface.js';
import {type Plan, variantOf} from './plan.js';
import {reachedPlans} from './reached-plans.js';

function isPrimary(plan: Plan): boolean {
  return plan.role === 'button' && variantOf(plan) === 'primary';
}

/**
 * With `sendDataModel` every action carries every field, even that of Cancel. The primary button is
 * the one that means to, or any if there is none.
 */
export function submitsModel(source: Plan, surface: Surface): boolean {
  if (!surface.settings.sendDataModel) return false;
  return isPrimary(source) || !reachedPlans(surface).some(isPrimary);
}
