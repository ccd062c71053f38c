// The rules about paths that lead nowhere: in bindings, lists, columns and contexts.
import {positionalRows} from '../engine/data/rows.js';
import {targetOf} from '../engine/expressions/call-rules.js';
import {bindingOf} from '../engine/expressions/expression.js';
import {type Plan, propOf, traitsOf} from '../engine/records/plan.js';
import type {Surface} from '../engine/surface.js';
import {quote} from '../protocol/errors.js';
import {equal, isObject} from '../util/json.js';
import {toPointer} from '../util/pointer.js';
import {isIdName} from '../util/row-ids.js';
import {type Circumstances, type DataFlaw, placeOf} from './flaw.js';
import {
  describeGap,
  findGap,
  type Gap,
  gapsInLiteralRows,
  hintFor,
  holdsJsonText,
  keysIn,
} from './gaps.js';
import {isRootHidden} from './hidden-root.js';
import {meantPlace, withSlashes} from './meant-path.js';
import type {PathUses} from './path-uses.js';
import {beginsWith, EACH, keysOf, type Pattern, patternText} from './survey/pattern.js';
import type {Read} from './survey/reading.js';

/** Each may cost a pass over a long list. */
const MOST_GAPS = 200;

const spell = (pattern: Pattern): string => quote(patternText(pattern) || '/');

/** As it is written in a record: from its row, if it is in one, and up to its list. */
function asWritten(pattern: Pattern, {scope}: Read): string {
  const isInRow = scope?.length && beginsWith(pattern, scope);
  if (!isInRow) return quote(toPointer(keysOf(pattern)));
  return quote(toPointer(keysOf(pattern.slice(scope.length))).slice(1));
}

/** Whether data may come of its action: in an answer, or through a function of the page's. */
function mayBringData({actions}: Plan): boolean {
  return [...(actions?.values() ?? [])].some((each) => !('call' in each) || !targetOf(each.call));
}

class PathRules {
  readonly #surface: Surface;
  readonly #uses: PathUses;
  readonly #actors: readonly Plan[];
  /** What would fill a path may be among what is missing or unusable. */
  readonly #mayBeIncomplete: boolean;
  /** Nothing shows, so nothing can be pressed that would bring what the root's condition lacks. */
  readonly #isStuck: boolean;

  constructor(surface: Surface, uses: PathUses, {isDamaged, hadOtherInputs}: Circumstances) {
    const {plans, senders, data} = uses.survey;
    // No one can press the button of a row while there is no row.
    const idle = new Set(senders.map(({plan}) => plan));
    for (const {plan, scope} of senders) {
      if (data.has(scope ?? [])) idle.delete(plan);
    }
    const isUnknown = ({entry, edges}: Plan): boolean =>
      !entry || edges.some(({ids}) => ids.some((id) => !plans.has(id)));
    this.#surface = surface;
    this.#uses = uses;
    this.#isStuck = !isDamaged && !hadOtherInputs && isRootHidden(surface);
    this.#actors = [...plans.values()].filter((plan) => mayBringData(plan) && !idle.has(plan));
    this.#mayBeIncomplete = isDamaged || hadOtherInputs || [...plans.values()].some(isUnknown);
  }

  *flaws(): Generator<DataFlaw | undefined> {
    const {survey} = this.#uses;
    let count = 0;
    for (const read of survey.reads) {
      if (read.presence === 'optional') continue;
      const flaw = this.#straySlash(read) ?? this.#deadEnd(read);
      yield flaw;
      if (flaw) count++;
      if (count === MOST_GAPS) break;
    }
    for (const {plan, prop, field, explain} of gapsInLiteralRows(survey)) {
      yield {cause: `column ${plan.id} ${field}`, place: placeOf({plan, prop}), explain};
    }
  }

  #straySlash(read: Read): DataFlaw | undefined {
    const {survey, writtenOutsideRows: written} = this.#uses;
    const {pattern, scope} = read;
    if (!scope?.length || beginsWith(pattern, scope)) return undefined;
    const keys = keysOf(pattern);
    if (survey.data.has(keys) || written.covers(keys) || written.reaches(keys)) return undefined;
    if (!survey.data.has([...scope, ...keys])) return undefined;
    const absolute = toPointer(keys);
    const message = `${quote(absolute)} reads the top of the data, which has nothing there; inside a template, write ${quote(absolute.slice(1))} for the item's own.`;
    const isStraySlash = survey.templateItems.has(patternText(scope));
    return {cause: `path ${absolute}`, place: placeOf(read), isStraySlash, explain: () => message};
  }

  #deadEnd(read: Read): DataFlaw | undefined {
    const {survey, written} = this.#uses;
    const {pattern} = read;
    const holdsInput = pattern.at(-1) !== EACH && written.reaches(pattern);
    if (holdsInput || written.covers(pattern)) return undefined;
    if (!survey.data.has(read.scope ?? [])) return undefined;
    const gap = this.#mapAsRows(read) ?? findGap(survey.data, read);
    if (!gap) return undefined;
    const cause = `path ${patternText([...gap.outer, gap.key])}`;
    return {cause, place: placeOf(read), explain: () => this.#explain(read, gap)};
  }

  /** A template goes through the values of an object, but a table or a choice needs a list. */
  #mapAsRows({plan, prop, pattern}: Read): Gap | undefined {
    const {rows, options} = traitsOf(plan) ?? {};
    const expression = [rows, options].includes(prop) && propOf(plan, prop)?.expression;
    if (!expression || !bindingOf(expression) || pattern.at(-1) !== EACH) return undefined;
    const outer = pattern.slice(0, -1);
    const holders = this.#uses.survey.data.valuesAt(outer);
    const areMaps = holders.every((holder) => isObject(holder) && !positionalRows(holder));
    return holders.length && areMaps ? {outer, key: EACH, holders} : undefined;
  }

  #explain(read: Read, found: Gap): string | undefined {
    // An empty value only keeps the place of what is to come.
    if (found.outer.length && found.holders.every((each) => !each || equal(each, {}))) {
      const isEntered = this.#uses.written.reaches(found.outer);
      if (!isEntered) return undefined;
    }
    const gap = this.#pastInputs(read.pattern, found);
    const problem = describeGap(gap, spell);
    const isColumn = read.presence === 'column' && gap.outer.length === read.pattern.length - 1;
    if (gap.key === EACH || isColumn || holdsJsonText(gap)) return problem + hintFor(gap);
    const slashed = withSlashes(read.pattern, gap, this.#uses);
    if (slashed) return `${problem}; only "/" separates keys, as in ${asWritten(slashed, read)}.`;
    const meant = meantPlace(read.pattern, gap, this.#uses);
    const hidesAll = this.#isStuck && read.plan === this.#surface.root && read.prop === 'visible';
    if (!meant && !hidesAll && this.#mayComeLater(read, gap)) return undefined;
    if (!gap.outer.includes(EACH) && this.#surface.data.hasWithdrawn(keysOf(read.pattern))) {
      return `${problem}, since a later write removed it. A write replaces all that is at its path, so give it the path of only what changes.`;
    }
    if (meant) {
      const rest = read.pattern.slice(gap.outer.length + 1);
      return `${problem}; did you mean ${asWritten([...meant, ...rest], read)}?`;
    }
    return hidesAll
      ? `${problem}, so the root is hidden and nothing shows.`
      : problem + hintFor(gap);
  }

  /** The objects around an input are as good as there. */
  #pastInputs(pattern: Pattern, gap: Gap): Gap {
    const outer: Pattern = [...gap.outer, gap.key];
    const key = pattern.at(outer.length);
    const goesOn = typeof key === 'string' && this.#uses.written.reaches(outer);
    return goesOn ? this.#pastInputs(pattern, {outer, key, holders: []}) : gap;
  }

  #mayComeLater(read: Read, {outer, key, holders}: Gap): boolean {
    const uses = this.#uses;
    if (read.isGated || uses.optional.reaches([...outer, key])) return true;
    // Rows have come already. If they have a field that nothing reads, that was probably meant.
    const isSpare = (field: string): boolean =>
      !isIdName(field) && !uses.read.reaches([...outer, field]);
    if (outer.at(-1) === EACH && !read.isCarried && keysIn(holders).some(isSpare)) return false;
    if (this.#mayBeIncomplete) return true;
    return this.#actors.some((plan) => plan !== read.plan || !read.isCarried);
  }
}

/** The paths that a surface reads, that its data lacks, and that nothing on it fills. */
export function pathFlaws(
  surface: Surface,
  uses: PathUses,
  circumstances: Circumstances,
): Iterable<DataFlaw | undefined> {
  return new PathRules(surface, uses, circumstances).flaws();
}
