// A form is about another record once an id or a literal that its actions send has changed.
import {equal, type Json, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {canName} from '../../util/row-ids.js';
import {type Entry, listsAround} from './entry.js';
import type {Companion, Company, Forms} from './forms.js';
import {givenIn, type Versions} from './record-finder.js';
import {type Field, fieldsOf, isId} from './row-identity.js';

/** Whether a literal has given way to another. A button that only comes or goes changes none. */
export function hasOtherLiteral(before: Company['literals'], after: Company['literals']): boolean {
  const lacksOne = (values: readonly Json[], wanted: readonly Json[]): boolean =>
    wanted.some((one) => !values.some((other) => equal(one, other)));
  return [...before].some(([label, earlier]) => {
    const later = after.get(label);
    return later !== undefined && lacksOne(later, earlier) && lacksOne(earlier, later);
  });
}

/** The data in which an entry was last seen, and the data now. */
interface Comparison {
  readonly versions: Versions;
  readonly after: Value;
  readonly forms: Forms;
}

/** The ids in a value that is sent. Those in a list belong to its rows, which come and go. */
function idsIn(companion: Companion, data: Value, forms: Forms): Field[] {
  const value = valueAt(data, companion.keys);
  if (companion.isId && canName(value)) return [{keys: [], value}];
  const isInRow = ({keys}: Field): boolean =>
    listsAround([...companion.keys, ...keys], data, forms).some(
      (list) => list.length >= companion.keys.length,
    );
  if (forms.isList(value, companion.keys)) return [];
  return fieldsOf(value).filter((field) => isId(field) && !isInRow(field));
}

/** Whether an id that was sent with an entry is another one now, when `company` is sent with it. */
export function hasOtherId(
  entry: Entry,
  company: Company,
  {versions, after, forms}: Comparison,
): boolean {
  return entry.company.companions.some((former) => {
    // The entry may be an id itself, and a new value for it does not make another record.
    if (equal(former.keys, entry.keys)) return false;
    const namesakes = company.companions.filter(({label}) => label === former.label);
    const current = namesakes.find(({path}) => equal(path, former.path)) ?? namesakes.at(0);
    if (!current) return false;
    const value = valueAt(after, current.keys);
    if (value === valueAt(givenIn(versions), former.keys)) return false;
    const isLost = (id: Field): boolean => valueAt(value, id.keys) !== id.value;
    return versions.every((version) => idsIn(former, version, forms).some(isLost));
  });
}
