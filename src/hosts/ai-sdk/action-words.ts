// What the chat shows as the person's message when they raise an action.
import {propShape, type Shape} from '../../catalog/definition.js';
import {Evaluator} from '../../engine/expressions/evaluator.js';
import {editsOf, type Plan, type Prop, propOf, traitsOf} from '../../engine/records/plan.js';
import {withoutSecrets} from '../../engine/secrets.js';
import type {Submission} from '../../engine/sending/submission.js';
import type {Surface} from '../../engine/surface.js';
import type {Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';

type ReadProp = (prop: Prop) => Value;

const isText = ({type, url}: Shape): boolean => type === 'string' && !url;
const firstSaid = (values: readonly Value[]): string | undefined =>
  values.find((value): value is string => typeof value === 'string' && value.trim() !== '');

function ownWords(plan: Plan, read: ReadProp): string | undefined {
  const labels = plan.props.filter(
    ({name, shape}) => isText(shape) && !editsOf(plan).includes(name),
  );
  return firstSaid(labels.map(read));
}

function wordsWithin(surface: Surface, id: string, read: ReadProp): string | undefined {
  const plan = surface.records.get(id);
  const children = plan?.edges.flatMap(({ids}) => ids) ?? [];
  return (
    (plan && ownWords(plan, read)) ??
    firstSaid(children.map((child) => wordsWithin(surface, child, read)))
  );
}

/** For an action inside a prop, such as one of a table's row actions. `keys` lead to what holds it. */
function wordsBeside(prop: Prop, keys: Keys, read: ReadProp): string | undefined {
  const holder = keys.reduce(
    (shape, key) => shape.items ?? propShape(shape, key) ?? {},
    prop.shape,
  );
  const value = valueAt(read(prop), keys);
  const labels = Object.entries(holder.props ?? {}).filter(([, shape]) => isText(shape));
  return firstSaid(labels.map(([name]) => valueAt(value, [name])));
}

function labelOf(surface: Surface, {place}: Submission, locale: string): string | undefined {
  const plan = surface.records.get(place.componentId);
  if (!plan) return undefined;
  const root = withoutSecrets(surface, surface.data.value);
  const evaluator = new Evaluator(surface, {locale, root});
  // A table's own props are not read in the row whose button was pressed.
  const item = valueAt(root, place.list ? [] : (place.row.keys ?? []));
  const read: ReadProp = ({expression}) => evaluator.attempt(expression, {item});
  const [name, ...keys] = place.prop.split('/').slice(0, -1);
  const holder = propOf(plan, name);
  if (holder) return wordsBeside(holder, keys, read);
  const isButton = traitsOf(plan)?.role === 'button';
  return isButton ? wordsWithin(surface, plan.id, read) : ownWords(plan, read);
}

/** The action's own words, or else the label of what raised it, or else its name. */
export function wordsOfAction(surface: Surface, submission: Submission, locale = 'en'): string {
  const {userMessage, name} = submission.shareable.action;
  return userMessage ?? labelOf(surface, submission, locale) ?? name;
}
