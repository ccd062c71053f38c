// Writes values as the template of a `formatString`, which has calls and no operators or lists.
import {isContainer, type Json, type JsonObject} from '../../util/json.js';
import {FORMAT_STRING, IF} from '../operators.js';
import {OPENING} from '../syntax/interpolation.js';
import type {Target} from './target.js';

/** A relative path that a template would read as a number or a keyword. */
const LOOKS_LIKE_LITERAL = /^(?:[-\d'"!]|(?:true|false|null)$)/;
const ESCAPES = new Map(Object.entries({'\n': '\\n', "'": "\\'", '\\': '\\\\'}));

function quoted(text: string): string {
  return `'${text.replace(/[\n'\\]/g, (character) => ESCAPES.get(character) ?? '')}'`;
}

/** `and` and `or` take a list, so `if` stands in for them. */
function withoutList(name: string, {values}: JsonObject, target: Target): Json | undefined {
  const isLogic = (name === 'and' || name === 'or') && Array.isArray(values);
  if (!isLogic || !values.length || !target.additions.conditional) return undefined;
  return values.reduceRight((rest, condition) =>
    name === 'and'
      ? target.call(IF, {condition, then: rest, else: false})
      : target.call(IF, {condition, then: true, else: rest}),
  );
}

/** Undefined for what a template cannot hold. */
function sourceOf(value: Json, target: Target, isArgument = false): string | undefined {
  if (typeof value === 'string') return quoted(value);
  if (!isContainer(value)) return String(value);
  const path = target.pathOf(value);
  if (path !== undefined) {
    if (path.includes('}')) return undefined;
    const source = LOOKS_LIKE_LITERAL.test(path) ? `./${path}` : path;
    return isArgument ? `${OPENING}${source}}` : source;
  }
  const call = target.callOf(value);
  if (!call) return undefined;
  const plainer = withoutList(call.name, call.args, target);
  if (plainer !== undefined) return sourceOf(plainer, target, isArgument);
  const args: string[] = [];
  for (const [name, argument] of Object.entries(call.args)) {
    const source = sourceOf(argument, target, true);
    if (source === undefined) return undefined;
    args.push(`${name}: ${source}`);
  }
  return `${call.name}(${args.join(', ')})`;
}

/** The template of a `formatString`, if that is a literal. */
export function templateIn(value: Json, target: Target): string | undefined {
  const call = target.callOf(value);
  const template = call?.name === FORMAT_STRING ? call.args.value : undefined;
  return typeof template === 'string' ? template : undefined;
}

/** A backslash would escape a `${` that follows it, and a `$` would make one with a `{`. */
function keptApart(text: string, next: string): string {
  const isEscaping = text.endsWith('\\') && next.startsWith(OPENING);
  const isOpening = text.endsWith('$') && next.startsWith('{');
  if (!isEscaping && !isOpening) return text;
  let end = text.length - 1;
  while (text[end - 1] === '\\') end--;
  return `${text.slice(0, end)}${OPENING}${quoted(text.slice(end))}}`;
}

function templateOfPart(part: Json, target: Target): string | undefined {
  if (!isContainer(part)) return String(part ?? '').replaceAll(OPENING, () => `\\${OPENING}`);
  const template = templateIn(part, target);
  if (template !== undefined) return template;
  const source = sourceOf(part, target);
  return source && `${OPENING}${source}}`;
}

/** The parts one after the other, as one text. Undefined if a template cannot hold one of them. */
export function joinAsText(parts: readonly Json[], target: Target): Json | undefined {
  if (!parts.some(isContainer)) return parts.join('');
  const texts = parts.map((part) => templateOfPart(part, target)).filter((text) => text !== '');
  if (!texts.every((text) => text !== undefined)) return undefined;
  const value = texts.map((text, index) => keptApart(text, texts[index + 1] ?? '')).join('');
  return target.call(FORMAT_STRING, {value});
}
