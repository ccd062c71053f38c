// Turns what the person has pressed, entered or typed into the answer that a schema asks for.
import {parseJson} from '../../../protocol/framing/parse-json.js';
import {isBlank, toNumber, toStrings, toText} from '../../../util/coerce.js';
import {foldText} from '../../../util/fold-text.js';
import {type Json, type JsonObject, type Value} from '../../../util/json.js';
import {isEmail} from '../../../util/is-email.js';
import {readTypedNumber} from '../../../util/typed-number.js';
import {withValue} from '../../../util/write-json.js';
import type {Field, Form} from './form.js';
import {interruptLabel} from './labels.js';

/** The value of each field that has been given one. */
export type Answer = Map<Field, Json>;

function readEntered({kind, choices}: Field, entered: Value): Value {
  if (kind === 'boolean') return entered === true;
  if (kind === 'choice' || kind === 'choices') {
    const picked = toStrings(entered);
    const values = choices
      .filter((_, index) => picked.includes(String(index)))
      .map(({value}) => value);
    return kind === 'choices' && values.length ? values : values.at(0);
  }
  if (isBlank(entered)) return undefined;
  const text = toText(entered);
  switch (kind) {
    case 'number':
      return toNumber(text);
    case 'dateTime':
      return new Date(text).toJSON();
    case 'lines':
      return text
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    case 'json':
      return parseJson(text) ?? text;
    default:
      return text;
  }
}

/** `entered` has the value of each input, under the index of its field. */
export function answerFromInputs(
  {decision, fields}: Form,
  entered: JsonObject,
  isApproved: boolean,
): Answer {
  const answer: Answer = new Map(decision && [[decision, isApproved]]);
  for (const [index, field] of fields.entries()) {
    const value = readEntered(field, entered[index]);
    if (value !== undefined) answer.set(field, value);
  }
  return answer;
}

/** A question mark stays, since "ok?" is no consent. */
const plain = (words: string): string => foldText(words.replace(/[.,!¡]/g, ''));

function readYesOrNo(words: string, locale: string): boolean | undefined {
  const isAmong = (key: 'yesWords' | 'noWords'): boolean =>
    [locale, 'en']
      .flatMap((each) => interruptLabel(each, key).split(','))
      .map(plain)
      .includes(plain(words));
  if (isAmong('yesWords')) return true;
  return isAmong('noWords') ? false : undefined;
}

function isWithin(number: number, min: Value, max: Value): boolean {
  return number >= (toNumber(min) ?? -Infinity) && number <= (toNumber(max) ?? Infinity);
}

function readTyped({kind, choices, schema}: Field, words: string, locale: string): Value {
  switch (kind) {
    case 'boolean':
      return readYesOrNo(words, locale);
    case 'choice':
      return choices.find(({label}) => plain(label) === plain(words))?.value;
    case 'number': {
      const number = toNumber(readTypedNumber(words, locale));
      if (number === undefined || !isWithin(number, schema.minimum, schema.maximum)) {
        return undefined;
      }
      return [schema.type].flat().includes('integer') && !Number.isInteger(number)
        ? undefined
        : number;
    }
    case 'text': {
      const isOfFormat = schema.format !== 'email' || isEmail(words);
      const hasLength = isWithin([...words].length, schema.minLength, schema.maxLength);
      return isOfFormat && hasLength ? words : undefined;
    }
    default:
      return undefined;
  }
}

/** Words are an answer only if one value is all that is needed, and they are plainly that value. */
export function answerFromWords(
  {decision, fields}: Form,
  words: string,
  locale: string,
): Answer | undefined {
  const required = [
    ...(decision ? [decision] : []),
    ...fields.filter(({isRequired}) => isRequired),
  ];
  const needed = required.length ? required : fields;
  const value = needed.length === 1 ? readTyped(needed[0], words, locale) : undefined;
  return value === undefined ? undefined : new Map([[needed[0], value]]);
}

export function payloadOf(answer: Answer): Json {
  let payload: Json = {};
  for (const [{keys}, value] of answer) payload = withValue(payload, keys, value) ?? {};
  return payload;
}

/** What the card says once it has been answered. */
export function summaryOf(answer: Answer, {decision}: Form, locale: string): string[] {
  return [...answer].flatMap(([field, value]) => {
    if (field === decision) return interruptLabel(locale, value ? 'approved' : 'declined');
    const {kind, choices, label = interruptLabel(locale, 'yourAnswer')} = field;
    if (kind === 'boolean') return value ? `✓ ${label}` : [];
    if (kind === 'secret') return `${label}: •••`;
    if (kind === 'dateTime') {
      return `${label}: ${new Date(toText(value)).toLocaleString(locale, {dateStyle: 'medium', timeStyle: 'short'})}`;
    }
    const texts = [value]
      .flat()
      .map((each) => choices.find((choice) => choice.value === each)?.label ?? toText(each));
    return `${label}: ${texts.join(', ')}`;
  });
}
