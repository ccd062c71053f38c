// Words in the place of a child's id. Any string is a valid id, and its record may still come. So
// the words become the id of a record that shows them, and a record that does come replaces it.
import {quote} from '../../protocol/errors.js';
import {nearestChoice} from '../../protocol/suggest.js';
import {getOwn, type Json, type JsonObject} from '../../util/json.js';
import {literalOf, type Plan} from '../records/plan.js';
import type {RecordGraph} from '../records/record-graph.js';
import type {Spelling} from './spelling.js';
import {textComponentOf} from './text-component.js';

/** Nobody writes an id with a space in it, or ends one like a sentence. */
const PHRASE = /\S\s+\S|\p{L}[.!?:…。！？]{1,3}$/u;
/** "Search", "OK" or "検索", but not "search", "SearchLabel" or "Label1". */
const WORD = /^(\p{Lu}[\p{Ll}\p{M}]+|\p{Lu}+|\P{ASCII}+)$/u;
/** With more records that nothing holds, any of them may be the one that was meant. */
const MOST_LOOSE_IDS = 20;

export interface Label {
  readonly record: JsonObject;
  /** The position of the record that names it, and the place in that record. */
  readonly position: number;
  readonly pointer: string;
  readonly message: string;
}

interface Candidate {
  readonly words: string;
  readonly style: RegExp;
  readonly holder: Plan;
  readonly position: number;
  readonly pointer: string;
}

/** Whether a record is one that was made of words, and has not been replaced. */
export function showsOwnId(plan: Plan | undefined): boolean {
  return plan?.props.some(({name}) => literalOf(plan, name) === plan.id) ?? false;
}

/** One word is taken only on a button, where there is little else that it could be. */
function styleOf(words: string, {role}: Plan): RegExp | undefined {
  if (PHRASE.test(words)) return PHRASE;
  return role === 'button' && WORD.test(words) ? WORD : undefined;
}

function findCandidates(plans: readonly (Plan | undefined)[], graph: RecordGraph): Candidate[] {
  const candidates: Candidate[] = [];
  plans.forEach((holder, position) => {
    for (const {ids, pointer, template} of holder?.edges ?? []) {
      for (const words of ids) {
        const style = holder && !template && !graph.get(words) && styleOf(words, holder);
        if (style) candidates.push({words, style, holder, position, pointer});
      }
    }
  });
  return candidates;
}

/** The records to add to `records`, which the surface has just taken. */
export function findLabels(
  records: readonly Json[],
  graph: RecordGraph,
  spelling: Spelling,
): Label[] {
  const plans = records.map((record) => {
    const id = getOwn(record, 'id');
    return typeof id === 'string' ? graph.get(id) : undefined;
  });
  const candidates = findCandidates(plans, graph);
  const text = candidates.length ? textComponentOf(spelling.catalog) : undefined;
  if (!text) return [];

  const own = plans.filter((plan) => plan !== undefined).filter((plan) => !showsOwnId(plan));
  const stylesOfIds = [PHRASE, WORD].filter((style) => own.some(({id}) => style.test(id)));
  const looseIds = own
    .filter(({id, edges}) => !edges.length && !graph.vertex(id)?.parents?.size)
    .map(({id}) => id);
  const labels = new Map<string, Label>();
  for (const {words, style, holder, position, pointer} of candidates) {
    const mayBeId =
      stylesOfIds.includes(style) ||
      looseIds.length > MOST_LOOSE_IDS ||
      nearestChoice(words, looseIds) !== undefined;
    if (mayBeId || labels.has(words)) continue;
    const props = {[text.prop]: spelling.literal(words, {type: 'string'})};
    labels.set(words, {
      record: {id: words, ...spelling.record(text.entry.name, props)},
      position,
      pointer,
      message: `In component ${quote(holder.id)}: Showed ${quote(words)} as text, since no component has that id.`,
    });
  }
  return [...labels.values()];
}
