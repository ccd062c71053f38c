import type {Parameter} from '../signature.js';

/**
 * A call, from the source of each argument by its name. An argument goes in its place, after one
 * `_` at most, and else by name.
 */
export function writeCall(
  name: string,
  parameters: readonly Parameter[],
  sources: ReadonlyMap<string, string>,
): string {
  const named = new Map(sources);
  const written: string[] = [];
  for (const [place, parameter] of parameters.entries()) {
    const source = named.get(parameter.name);
    if (source === undefined) continue;
    if (place > written.length + 1) break;
    if (place > written.length) written.push('_');
    written.push(source);
    named.delete(parameter.name);
  }
  for (const [key, source] of named) written.push(`${key}=${source}`);
  return `${name}(${written.join(',')})`;
}
