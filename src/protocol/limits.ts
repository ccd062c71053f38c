import {Fault} from './errors.js';
import {isContainer} from '../util/json.js';

export interface Limits {
  /** Characters in one message. */
  messageSize: number;
  /** Surfaces in an engine. */
  surfaces: number;
  /** Records in a surface. */
  records: number;
  /** Levels of components inside one another. */
  treeDepth: number;
  /** Levels of JSON, of calls and of expressions. */
  nesting: number;
  /** Elements that one surface holds at once, templates multiplied out. */
  elements: number;
  /** Empty places that a write past the end of an array leaves. */
  arrayGap: number;
  /** Characters that one surface shows at once, or one expression produces. */
  text: number;
  /** Steps of evaluation in one update of a surface. */
  work: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  messageSize: 32 * 2 ** 20,
  surfaces: 1000,
  records: 50_000,
  treeDepth: 200,
  nesting: 100,
  elements: 100_000,
  arrayGap: 10_000,
  text: 16_000_000,
  work: 20_000_000,
};

/** The fault for input that exceeds a limit. It names the limit, so that it can be raised. */
export function overLimit(
  limits: Limits,
  name: keyof Limits,
  problem: string,
  path?: string,
): Fault {
  const limit = limits[name].toLocaleString('en');
  return new Fault('LIMIT_EXCEEDED', `${problem}: the limit "${name}" is ${limit}.`, path);
}

/**
 * Whether JSON has more than `levels` levels. A call and its `args` count as one. `isArgs` says
 * that the value is such an `args`, so that a chain of keys with that name is still counted.
 */
export function isDeeperThan(value: unknown, levels: number, isArgs = false): boolean {
  if (!isContainer(value)) return levels < 0;
  if (levels <= 0) return true;
  if (Array.isArray(value)) {
    return value.some((item) => isContainer(item) && isDeeperThan(item, levels - 1));
  }
  for (const key in value) {
    const member = value[key];
    if (!isContainer(member)) continue;
    const isFreeLevel = key === 'args' && !isArgs;
    if (isDeeperThan(member, isFreeLevel ? levels : levels - 1, isFreeLevel)) return true;
  }
  return false;
}
