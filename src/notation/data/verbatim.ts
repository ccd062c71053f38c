// Text from a result must not be read as Markdown, and what `${...}` puts in never is.
import {editsOf, type Plan, traitsOf} from '../../engine/records/plan.js';
import {isContainer, type Json} from '../../util/json.js';
import type {Target} from '../compile/target.js';
import {joinAsText} from '../compile/template-text.js';
import {IF} from '../operators.js';
import {signatureOf} from '../signature.js';

/** Only an element knows whether it reads Markdown, so this takes in all text that is only shown. */
export function mayBeMarkdown(plan: Plan, prop: string): boolean {
  const {entry} = plan;
  const traits = traitsOf(plan);
  const parameter = entry && signatureOf(entry).find(({name}) => name === prop);
  if (parameter?.shape.type !== 'string' || plan.role !== 'display' || traits?.rows) return false;
  const isEdited =
    editsOf(plan).includes(prop) && (entry?.overrides.edits ?? prop === traits?.value);
  return !isEdited && !parameter.shape.url && !parameter.schema.words.length;
}

/** Undefined if a template cannot hold it. A literal is the model's own, and stays Markdown. */
export function asVerbatim(value: Json, target: Target): Json | undefined {
  if (!isContainer(value)) return value;
  const call = target.callOf(value);
  if (call?.name !== IF) return joinAsText([value], target);
  const args = {...call.args};
  for (const branch of ['then', 'else'].filter((name) => name in args)) {
    const verbatim = asVerbatim(args[branch], target);
    if (verbatim === undefined) return undefined;
    args[branch] = verbatim;
  }
  return target.call(IF, args);
}
