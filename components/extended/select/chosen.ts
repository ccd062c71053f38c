// Between a Select's `value` and the list of what is chosen.
import {isBlank, toText} from '../../../src/util/coerce.js';
import type {Json, Value} from '../../../src/util/json.js';
import {isOptionValue, type OptionValue} from '../../../src/util/options.js';

interface Choosing {
  value?: Value;
  multiple?: boolean;
}

/** A bare value counts as a list of one, and a value of another type as its text. */
export function chosenIn({value, multiple}: Choosing): OptionValue[] {
  const values = (Array.isArray(value) ? value : [value])
    .filter((each) => !isBlank(each))
    .map((each) => (isOptionValue(each) ? each : toText(each)));
  return multiple ? [...new Set(values)] : values.slice(0, 1);
}

export function valueFor(chosen: OptionValue[], {value, multiple}: Choosing): Json {
  const blank = typeof value === 'number' ? null : '';
  return multiple ? chosen : (chosen.at(0) ?? blank);
}
