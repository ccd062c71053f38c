// What surfaces say, as plain lines, for a reader that cannot draw them.
import {propShape, type Shape} from '../catalog/definition.js';
import {isObject, type Value} from '../util/json.js';
import type {EngineCore} from './core.js';
import {Evaluator} from './expressions/evaluator.js';
import {GateReader, type Place} from './records/gates.js';
import {type Prop, propOf, traitsOf} from './records/plan.js';
import {walk} from './records/walk.js';
import {withoutSecrets} from './secrets.js';
import type {Surface} from './surface.js';

const MOST_LINES = 200;
const MOST_ITEMS = 20;
/** This counts characters. */
const LONGEST_TEXT = 8000;
const MORE = '…';
/** It stands for data, in which every value counts. */
const DATA: Shape = {type: 'value'};

/** Only a place that can be bound holds words. The others are settings, such as a variant. */
function wordsIn(value: Value, shape: Shape | undefined): string {
  if (!shape || shape.url || value === undefined || value === null) return '';
  const inner = shape.type ? DATA : undefined;
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST_ITEMS).map((item) => wordsIn(item, shape.items ?? inner));
    if (value.length > MOST_ITEMS) items.push(MORE);
    return items.filter(Boolean).join('; ');
  }
  if (!isObject(value)) return shape.type ? String(value) : '';
  const fields = Object.entries(value).map(([key, field]) => {
    const declared = propShape(shape, key);
    const words = wordsIn(field, declared ?? inner);
    return words && !declared ? `${key} ${words}` : words;
  });
  return fields.filter(Boolean).join(', ');
}

function lineOf({plan, scope}: Place, evaluator: Evaluator): string {
  const traits = traitsOf(plan);
  const settings = [traits?.min, traits?.max, traits?.step, traits?.pattern, traits?.columns];
  const isSetting = ({name, shape}: Prop): boolean =>
    settings.includes(name) || (shape.type === 'boolean' && name !== traits?.value);
  const isData = ({name, expression, shape}: Prop): boolean =>
    !shape.hasUrls && (name === traits?.rows || expression.kind === 'binding');
  const wordsOf = (prop: Prop): string =>
    wordsIn(evaluator.attempt(prop.expression, scope), isData(prop) ? DATA : prop.shape);
  const options = propOf(plan, traits?.options);
  const said = plan.props.filter((prop) => prop !== options && !isSetting(prop));
  const line = said.map(wordsOf).filter(Boolean).join(': ');
  return options ? `${line} (${wordsOf(options)})` : line;
}

/** It has no obscured value, and nothing that the person has yet to send. */
function linesOf(surface: Surface): string[] {
  const root = withoutSecrets(surface, surface.data.withoutDrafts);
  const evaluator = new Evaluator(surface, {locale: 'en', root});
  const gates = new GateReader(evaluator);
  const lines: string[] = [];
  walk(surface, root, {
    enter({plan}, scope, _route, gate) {
      const isShown = gates.standingBehind(gate) === 'open';
      if (!plan || !isShown || lines.length > MOST_LINES) return false;
      const line = lineOf({plan, scope}, evaluator);
      if (line) lines.push(lines.length < MOST_LINES ? line : MORE);
      return true;
    },
  });
  return lines;
}

export function surfacesInWords({surfaces}: EngineCore): string {
  const text = [...surfaces.values()].map((surface) => linesOf(surface).join('\n')).join('\n\n');
  return text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT) + MORE : text;
}
