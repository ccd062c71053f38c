import {foldText} from '../../../src/util/fold-text.js';
import type {Option} from '../../../src/util/options.js';

const foldedLabels = new WeakMap<Option, string>();

function foldedLabelOf(option: Option): string {
  const folded = foldedLabels.get(option) ?? foldText(option.label);
  foldedLabels.set(option, folded);
  return folded;
}

export function isNamedBy(option: Option, search: string): boolean {
  return foldedLabelOf(option) === foldText(search);
}

/** The options whose label has every word: first one that is the text, then those that start so. */
export function searchOptions(options: readonly Option[], search: string): readonly Option[] {
  const wanted = foldText(search);
  if (!wanted) return options;
  const words = wanted.split(/\s+/);
  const exact: Option[] = [];
  const starting: Option[] = [];
  const others: Option[] = [];
  for (const option of options) {
    const label = foldedLabelOf(option);
    if (label === wanted) exact.push(option);
    else if (label.startsWith(wanted)) starting.push(option);
    else if (words.every((word) => label.includes(word))) others.push(option);
  }
  return [...exact, ...starting, ...others];
}
