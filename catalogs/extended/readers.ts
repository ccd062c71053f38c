// How the extended components read without a DOM. Those that it shares with the basic catalog read
// as they do there.
import {toTone, wordForTone} from '../../components/base/tone-words.js';
import {factText} from '../../components/extended/facts/fact-text.js';
import {fileNameOf} from '../../components/extended/file-upload/file-name.js';
import {DEFAULT_STARS, ratingInWords} from '../../components/extended/rating/rating-words.js';
import {formatWhen} from '../../components/extended/timeline/when.js';
import {view, type View} from '../../src/markdown/view.js';
import {isBlank, toNumber, toText} from '../../src/util/coerce.js';
import type {Json, Value} from '../../src/util/json.js';
import {
  BESIDE,
  button,
  inlineOf,
  joined,
  labelled,
  line,
  listOf,
  strong,
} from '../reading/blocks.js';
import {choiceField} from '../reading/choice-field.js';
import {type Entry, EntryError, type Host, type Reader, showing} from '../reading/contract.js';
import {fieldLine, numberField, offerField, tickField} from '../reading/fields.js';
import {buttonLine, stacked} from '../reading/layout.js';
import {TableReading} from './readers/data-table.js';
import {NO_VALUE, readChart, readProgress, readStatCard} from './readers/figures.js';
import {accordion, steps} from './readers/panels.js';

function readSuggestions(host: Host): View[] {
  const {props, isDisabled} = host;
  const chips = Array.from([props.texts].flat(), (text, index) => {
    const label = toText(text).trim();
    const press = (): boolean => host.activate(undefined, ['texts', index]);
    return label && button(host, {label, isDisabled, press});
  });
  return buttonLine(chips);
}

function readRating(host: Host): View[] {
  const {props, name, locale} = host;
  const value = toNumber(props.value);
  const stars = toNumber(props.max) ?? DEFAULT_STARS;
  const words = ratingInWords(value, stars, locale);
  if (props.label === undefined) return line(labelled(name, words));
  function enter(entry: Entry): void {
    const count = toNumber(entry) ?? NaN;
    if (entry === null) host.enter({value: null});
    else if (Number.isInteger(count) && count >= 1 && count <= stars) host.enter({value: count});
    else throw new EntryError(`takes a whole number from 1 to ${stars}, or null`);
  }
  return fieldLine(host, offerField(host, {value: value ?? null, enter}), words);
}

/** A test gives the references that the page's `upload` would. */
function readFileUpload(host: Host): View[] {
  const {value, multiple, description} = host.props;
  const referencesIn = (given: unknown): Json[] =>
    ([given].flat() as Json[]).filter((reference) => !isBlank(reference));
  function enter(entry: Entry): void {
    const references = referencesIn(entry);
    if (!multiple && references.length > 1) throw new EntryError('takes one file');
    host.enter({value: multiple ? references : (references.at(0) ?? null)});
  }
  const names = referencesIn(value).map(fileNameOf);
  const label = offerField(host, {value: names, enter});
  return [...fieldLine(host, label, names.join(', ')), ...line(toText(description))];
}

function readAlert(host: Host): View[] {
  const title = toText(host.props.title);
  const text = host.markdown();
  if (!title.trim() && !text.length) return [];
  const tone = wordForTone(toTone(host.props.tone) ?? 'info', host.locale);
  return [view('blockquote', [...line(strong(labelled(tone, title))), ...text])];
}

function readFacts(host: Host<{facts?: readonly {label?: string; value?: Value}[]}>): View[] {
  const facts = (host.props.facts ?? []).map(({label, value}, index) => {
    const text = factText(value, host.locale);
    const child = host.children(`facts/${index}/child`).flat();
    if (!child.length) return line(labelled(label, text || NO_VALUE));
    const inline = inlineOf(child);
    return [...line(labelled(label, text, inline)), ...(inline ? [] : child)];
  });
  return listOf(facts);
}

function readTimelineItem(host: Host): View[] {
  const {props, locale} = host;
  const when = toText(props.when).trim();
  const tone = toTone(props.tone);
  const alarm = tone === 'warning' || tone === 'danger' ? wordForTone(tone, locale) : '';
  const title = strong(labelled(alarm, toText(props.title)));
  return [...line(joined(BESIDE, title, formatWhen(when, host) ?? when)), ...host.markdown()];
}

export const extendedReaders: Record<string, Reader> = {
  Grid: showing(stacked),
  Carousel: showing(stacked),
  Accordion: accordion,
  Steps: steps,
  Suggestions: showing(readSuggestions),
  Fieldset: showing((host: Host) => [...line(strong(toText(host.props.label))), ...stacked(host)], {
    isGroup: true,
  }),
  NumberField: numberField,
  Switch: tickField,
  Select: (host: Host) =>
    choiceField(host, {isPicker: false, isMultiple: () => host.props.multiple === true}),
  Rating: showing(readRating),
  FileUpload: showing(readFileUpload),
  Badge: showing(({props}: Host) => line(toText(props.text).trim())),
  Alert: showing(readAlert, {markdownProperty: 'text'}),
  Progress: showing(readProgress),
  Facts: showing(readFacts),
  Timeline: showing((host) => listOf(host.children())),
  TimelineItem: showing(readTimelineItem, {markdownProperty: 'text'}),
  StatCard: showing(readStatCard),
  Chart: showing(readChart),
  DataTable: (host) => new TableReading(host),
};
