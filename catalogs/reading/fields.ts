// Fields of each kind. They go by traits, so they serve anyone's inputs.
import {withUnit} from '../../components/base/with-unit.js';
import {
  numberFault,
  numberOfText,
  numberText,
  valueOfNumberText,
} from '../../components/basic/text-field/number-entry.js';
import {withStepDecimals} from '../../components/extended/number-field/step-decimals.js';
import type {View} from '../../src/markdown/view.js';
import {isBlank, toNumber, toText} from '../../src/util/coerce.js';
import {writeTypedNumber} from '../../src/util/typed-number.js';
import {labelled, line} from './blocks.js';
import {type Entry, EntryError, type Field, type Host, type Reading} from './contract.js';
import {readingLabel} from './labels.js';

/** Which prop a field edits, where that is not its component's value. */
export interface FieldPlace {
  readonly prop?: string;
  readonly label?: string;
}

const MASK = '•••';

export const valuePropOf = ({traits}: Host, {prop}: FieldPlace = {}): string =>
  prop ?? traits.value ?? '';

/** Offers a component's field, and gives its label. */
export function offerField(
  host: Host,
  field: Pick<Field, 'value' | 'enter'>,
  place: FieldPlace = {},
): string {
  const {props, name, isDisabled} = host;
  const caption = (place.label ?? toText(props.label)).trim();
  const label = caption || name || toText(props.placeholder);
  host.offer({...field, label, name, isDisabled});
  return label;
}

export function disabledMark({isDisabled, locale}: Host): string {
  return isDisabled ? readingLabel(locale, 'textDisabled') : '';
}

export function fieldLine(host: Host, label: string, shown: string, note = ''): View[] {
  const value = shown.trim() || readingLabel(host.locale, 'textEmpty');
  return line(labelled(label, value, note, disabledMark(host)));
}

export function typedText(entry: Entry): string {
  if (typeof entry === 'boolean' || Array.isArray(entry)) throw new EntryError('takes text');
  return String(entry ?? '');
}

export function textField(host: Host, place: FieldPlace = {}): Reading {
  const prop = valuePropOf(host, place);
  const enter = (entry: Entry): void => host.enter({[prop]: typedText(entry)});
  return {
    read() {
      const text = toText(host.props[prop]);
      // On paper, an obscured value has been taken out of the data.
      const isFilled = text !== '' || (host.isOnPaper && !isBlank(host.given?.value));
      const value = host.isObscured && isFilled ? MASK : text;
      return fieldLine(host, offerField(host, {value, enter}, place), value);
    },
  };
}

/** With `isText`, its value is the number in JSON's spelling, as a string. */
export function numberField(host: Host, place: FieldPlace & {isText?: boolean} = {}): Reading {
  const prop = valuePropOf(host, place);
  let box = '';
  function enter(entry: Entry): void {
    const {locale} = host;
    box = typeof entry === 'number' ? writeTypedNumber(String(entry), locale) : typedText(entry);
    const read = place.isText ? valueOfNumberText : numberOfText;
    host.enter({[prop]: read(box, locale)});
  }
  function shown(): string {
    const step = toNumber(host.props[host.traits.step ?? '']);
    return numberText(withStepDecimals(host.props[prop], step), box, host.locale);
  }
  return {
    ownFault: () => numberFault(shown(), host.locale),
    read() {
      const value = shown();
      const label = offerField(host, {value, enter}, place);
      return fieldLine(host, label, value && withUnit(value, toText(host.props.unit)));
    },
  };
}

export function ticked(entry: Entry): boolean {
  if (typeof entry !== 'boolean') throw new EntryError('takes true or false');
  return entry;
}

export const tickMark = (isTicked: boolean): string => (isTicked ? '☑' : '☐');

export function tickField(host: Host, place: FieldPlace = {}): Reading {
  const prop = valuePropOf(host, place);
  return {
    read() {
      const value = Boolean(host.props[prop]);
      const enter = (entry: Entry): void => {
        if (ticked(entry) !== value) host.enter({[prop]: !value});
      };
      return line(tickMark(value), offerField(host, {value, enter}, place), disabledMark(host));
    },
  };
}
