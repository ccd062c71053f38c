// Looks for a sign that a path which leads nowhere is a slip, and not data that is yet to come.
import {isTypo, nearestChoice} from '../protocol/suggest.js';
import {isContainer} from '../util/json.js';
import {type Gap, keysIn} from './gaps.js';
import type {PathUses} from './path-uses.js';
import {EACH, type Pattern} from './survey/pattern.js';

/** How JavaScript and JSONPath separate keys, and what the latter starts with. */
const OTHER_SEPARATORS = /^\$(?=\.)|\[['"]?|['"]?\]|\./;

/** The path with slashes, if it is written as `user.name` or `items[0]` and so leads somewhere. */
export function withSlashes(
  pattern: Pattern,
  {outer, key}: Gap,
  uses: PathUses,
): Pattern | undefined {
  if (key === EACH || !OTHER_SEPARATORS.test(key)) return undefined;
  const keys = pattern
    .slice(outer.length)
    .flatMap((each): Pattern =>
      each === EACH ? [each] : each.split(OTHER_SEPARATORS).filter(Boolean),
    );
  const start = [...outer, ...keys.slice(0, 1)];
  const leadsOn = uses.survey.data.has(start) || uses.written.reaches(start);
  return keys.length && leadsOn ? [...outer, ...keys] : undefined;
}

/** Whether a place has the kind of value that is wanted of the missing one. */
function fits(place: Pattern, rest: Pattern, {survey: {data}, written}: PathUses): boolean {
  if (rest[0] === EACH) return data.valuesAt(place).some(isContainer);
  return data.has([...place, ...rest]) || written.reaches([...place, ...rest]);
}

/**
 * The place that was probably meant, in the stead of the part of `pattern` up to its gap. One that
 * is read anyway must be a mere typo away, since `/subtotal` says nothing against a later `/total`.
 */
export function meantPlace(pattern: Pattern, gap: Gap, uses: PathUses): Pattern | undefined {
  const {outer, key, holders} = gap;
  if (key === EACH) return undefined;
  const {data} = uses.survey;
  const rest = pattern.slice(outer.length + 1);
  const isUnused = (place: Pattern): boolean => !uses.read.reaches(place);
  const isList = (place: Pattern): boolean => Array.isArray(data.valuesAt(place)[0]);
  const siblings = [...keysIn(holders), ...uses.written.keysAfter(outer)];

  const couldBeMeant = (sibling: string): boolean => {
    const place = [...outer, sibling];
    // One `/order` is often picked from the `/orders` that show.
    const isSlip = isTypo(key, sibling) && (rest.length > 0 || !isList(place));
    return sibling !== key && (isSlip || isUnused(place)) && fits(place, rest, uses);
  };
  const nearest = nearestChoice(key, siblings.filter(couldBeMeant));
  if (typeof nearest === 'string') return [...outer, nearest];

  const deeper = siblings.map((sibling): Pattern => [...outer, sibling, key]);
  const higher: Pattern[] = outer.length ? [[key]] : [];
  const withoutKey: Pattern[] = typeof rest[0] === 'string' ? [outer] : [];
  const moved = [...deeper, ...higher, ...withoutKey].find(
    (place) => isUnused([...place, ...rest]) && fits(place, rest, uses),
  );
  if (moved || rest[0] !== EACH) return moved;
  const lists = siblings
    .map((sibling) => [...outer, sibling])
    .filter(isUnused)
    .filter(isList);
  return lists.length === 1 ? lists[0] : undefined;
}
