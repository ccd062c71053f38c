import {OfferedOptions} from '../../components/base/offered-options.js';
import {chosenIn, valueFor} from '../../components/extended/select/chosen.js';
import {equal} from '../../src/util/json.js';
import type {Option, OptionValue} from '../../src/util/options.js';
import {oneLine} from './blocks.js';
import {type Entry, EntryError, type Host, type Reading} from './contract.js';
import {fieldLine, offerField, valuePropOf} from './fields.js';
import {moreThanShown, readingLabel} from './labels.js';

const MOST_LISTED = 30;

function listLabels(labels: readonly string[], limit: {maxRows: number; locale: string}): string {
  const more = moreThanShown(labels.length, limit);
  return [labels.slice(0, limit.maxRows).join(', '), more].filter(Boolean).join(' ');
}

function optionCalled(label: string, options: readonly Option[]): Option {
  const found = options.filter((option) => oneLine(option.label) === oneLine(label));
  if (found.length === 1) return found[0];
  const labels = options.map((option) => JSON.stringify(option.label));
  const listed = listLabels(labels, {maxRows: MOST_LISTED, locale: 'en'}) || 'none';
  throw new EntryError(
    `has ${found.length ? 'more than one' : 'no'} option ${JSON.stringify(label)}. It has ${listed}`,
  );
}

function labelsIn(entry: Entry): readonly string[] {
  if (typeof entry === 'boolean') throw new EntryError('takes the labels of its options');
  if (entry === null || entry === '') return [];
  return typeof entry === 'object' ? entry : [String(entry)];
}

export interface Choosing {
  isMultiple(): boolean;
  /** Its value is a list of strings even for one choice, which then cannot be taken back. */
  readonly isPicker: boolean;
}

export function choiceField(host: Host, {isMultiple, isPicker}: Choosing): Reading {
  const prop = valuePropOf(host);
  const offered = new OfferedOptions();
  const chosen = (): OptionValue[] => chosenIn({value: host.props[prop], multiple: isMultiple()});
  const valuesFor = (values: OptionValue[]): Parameters<Host['enter']>[0] => ({
    [prop]: isPicker
      ? values.map(String)
      : valueFor(values, {value: host.props[prop], multiple: isMultiple()}),
  });

  function enter(entry: Entry): void {
    const labels = labelsIn(entry);
    const isCountWrong = labels.length > 1 || (isPicker && !labels.length);
    if (!isMultiple() && isCountWrong) throw new EntryError('takes one option');
    const before = chosen();
    const wanted = labels.map((label) => optionCalled(label, offered.including(before)).value);
    // What stays chosen keeps its place, as when a person ticks and unticks.
    const texts = new Set(wanted.map(String));
    const kept = before.filter((value) => texts.delete(String(value)));
    const after = [...kept, ...wanted.filter((value) => texts.delete(String(value)))];
    if (!equal(after, before)) host.enter(valuesFor(after));
  }

  return {
    update() {
      const before = chosen();
      const options = host.props[host.traits.options ?? ''];
      const kept = offered.update(options, before, host.agentChoices);
      const followsOptions = !isPicker || host.hasBoundOptions;
      if (followsOptions && kept.length < before.length) host.adjust(valuesFor(kept));
    },
    read() {
      const values = chosen();
      const showsBlankOption = !values.length && !isMultiple() && offered.has('');
      const shown = (showsBlankOption ? [''] : values).map((each) => offered.optionFor(each).label);
      const label = offerField(host, {value: isMultiple() ? shown : (shown[0] ?? ''), enter});
      const labels = offered.list.map((option) => option.label);
      const options = listLabels(labels, host);
      const note = options && readingLabel(host.locale, 'textOptions', {options});
      return fieldLine(host, label, listLabels(shown, host), note);
    },
  };
}
