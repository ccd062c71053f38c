import {foldText} from '../../../src/util/fold-text.js';

export interface ChoiceOption {
  label?: string;
  value: string;
}

/** An option as it is to be shown. */
export interface Choice {
  /** Unique in its picker: the value, or the position if an earlier option has that value. */
  key: string | number;
  value: string;
  text: string;
  isSelected: boolean;
  isHidden: boolean;
}

interface PickerState {
  selected: readonly string[];
  isMultiple: boolean;
  filter: string | undefined;
}

/** A single choice shows only the first selected option as such, however many the data holds. */
export function toChoices(
  options: readonly ChoiceOption[],
  {selected, isMultiple, filter}: PickerState,
): Choice[] {
  const selectedValues = new Set(selected);
  const firstSelected = options.findIndex(({value}) => selectedValues.has(value));
  const wanted = filter ? foldText(filter) : '';
  const seen = new Set<string>();
  return options.map(({label, value}, index) => {
    const key = seen.has(value) ? index : value;
    seen.add(value);
    const text = label || value;
    return {
      key,
      value,
      text,
      isSelected: isMultiple ? selectedValues.has(value) : index === firstSelected,
      isHidden: wanted !== '' && !foldText(text).includes(wanted),
    };
  });
}
