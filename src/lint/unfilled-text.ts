// The rule about `${path}` in a plain string, which only `formatString` would fill in.
import {FORMAT_STRING} from '../engine/records/expression-reader.js';
import type {Surface} from '../engine/surface.js';
import {quote} from '../protocol/errors.js';
import {parsePath} from '../util/pointer.js';
import {type DataFlaw, placeOf} from './flaw.js';
import type {PathUses} from './path-uses.js';
import {type Pattern, patternOf} from './survey/pattern.js';

const PLACEHOLDER = /(?<!\\)\$\{([^${}]+)\}/g;
/** A text with code in it may well mean these characters. */
const CODE = /`|~~~/;

/** Whether it names something in the data. Outside a row, `${name}` may be a sample of a template. */
function isOfData(text: string, scope: Pattern, {survey, written}: PathUses): boolean {
  const path = parsePath(text.trim());
  const pattern = (path.absolute || scope.length > 0) && patternOf(path, scope);
  return pattern ? survey.data.has(pattern) || written.reaches(pattern) : false;
}

export function* unfilledTextFlaws({dialect}: Surface, uses: PathUses): Generator<DataFlaw> {
  const fix = dialect.versions.includes('v0.8')
    ? 'bind the whole text to a path'
    : `make the text the "value" of a call of ${quote(FORMAT_STRING)}`;
  for (const {plan, scope} of uses.survey.spots) {
    for (const {name, expression} of plan.props) {
      const text = expression.kind === 'literal' && expression.value;
      if (typeof text !== 'string' || !text.includes('${') || CODE.test(text)) continue;
      const found = [...text.matchAll(PLACEHOLDER)].find(([, path]) => isOfData(path, scope, uses));
      if (!found) continue;
      const message = `${quote(found[0])} is not filled in, since it is in a plain string; ${fix}.`;
      const place = placeOf({plan, prop: name});
      yield {cause: `text ${plan.id} ${name}`, place, explain: () => message};
    }
  }
}
