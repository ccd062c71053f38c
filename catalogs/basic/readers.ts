// How the basic components read without a DOM.
import {imageLabel, mediaLabel} from '../../components/base/media-labels.js';
import {followPlace, indexOfSlot, nearestPanel, type Titles} from '../../components/base/panels.js';
import {toTone, wordForTone} from '../../components/base/tone-words.js';
import {withUnit} from '../../components/base/with-unit.js';
import {EMOJI, inCamelCase, spokenName} from '../../components/basic/icon/icon-names.js';
import {modalLabel} from '../../components/basic/modal/modal-labels.js';
import {
  decimalsOf,
  DEFAULT_MAX,
  formatStop,
  roundStop,
  stepDecimals,
} from '../../components/basic/slider/step.js';
import {tabLabel} from '../../components/basic/tabs/tab-labels.js';
import type {HeadingTag} from '../../src/markdown/sections.js';
import {view, type View} from '../../src/markdown/view.js';
import {toNumber, toText} from '../../src/util/coerce.js';
import {stepsAround} from '../../src/util/steps.js';
import {button, joined, labelled, line, listOf, wordsOf} from '../reading/blocks.js';
import {choiceField} from '../reading/choice-field.js';
import {
  type Entry,
  EntryError,
  type Host,
  type Reader,
  type Reading,
  showing,
} from '../reading/contract.js';
import {dateField} from '../reading/date-field.js';
import {fieldLine, numberField, offerField, textField, tickField} from '../reading/fields.js';
import {buttonLine, inRow, openPanel, shownPanels, stacked} from '../reading/layout.js';
import {namedMedia, namedPicture} from '../reading/media.js';

function readText(host: Host): View[] {
  const variant = toText(host.props.variant);
  return host.markdown(/^h\d$/.test(variant) ? (variant as HeadingTag) : undefined);
}

const descriptionOf = ({name, props}: Host): string => name || toText(props.description);

function player(kind: 'video' | 'audio'): Reader {
  return showing((host: Host) =>
    line(namedMedia(mediaLabel(host.locale, kind), descriptionOf(host))),
  );
}

function image(host: Host): Reading {
  return {
    read: () => line(namedPicture(descriptionOf(host), host.locale)),
    spokenName: () => imageLabel(host.locale, 'image'),
  };
}

function icon(host: Host): Reading {
  const written = (): string => (typeof host.props.name === 'string' ? host.props.name : '');
  return {
    spokenName: () => spokenName(inCamelCase(written()), host.locale),
    read() {
      const tone = wordForTone(toTone(host.props.tone), host.locale);
      return line(labelled(tone, host.name || (EMOJI.test(written()) && written())));
    },
  };
}

function readList(host: Host): View[] {
  const {listStyle} = host.props;
  if (listStyle !== 'ordered' && listStyle !== 'unordered') return stacked(host);
  return listOf(host.children(), listStyle === 'ordered' ? 'ol' : 'ul');
}

function tabs(host: Host<{tabs?: Titles}>): Reading {
  let selected = 0;
  let titles: Titles | undefined;
  const select = (index: number): boolean => {
    selected = index;
    return true;
  };
  return {
    update() {
      selected = followPlace(selected, titles, host.props.tabs);
      titles = host.props.tabs;
    },
    reveal: (slot) => select(indexOfSlot(slot)),
    read() {
      const panels = shownPanels(host, 'tabs', (number) => tabLabel(host.locale, 'tab', {number}));
      if (host.isOnPaper) return panels.flatMap((panel) => openPanel(host, panel));
      const present = nearestPanel(panels, selected);
      const buttons = panels.map(({title, index}) =>
        button(host, {label: title, press: () => select(index)}),
      );
      return present ? [...buttonLine(buttons), ...openPanel(host, present)] : [];
    },
  };
}

function modal(host: Host): Reading {
  let isOpen = false;
  const setOpen = (opens: boolean): boolean => {
    isOpen = opens;
    return true;
  };
  function readDialog(): View[] {
    const content = host.children('content').flat();
    if (host.isOnPaper) return content;
    const close = {label: modalLabel(host.locale, 'close'), press: () => setOpen(false)};
    return [...content, ...line(button(host, close))];
  }
  return {
    reveal: (slot) => setOpen(slot === 'content'),
    dismiss: () => setOpen(false),
    read() {
      const trigger = host.trigger('trigger', () => setOpen(true));
      const dialog = isOpen || host.isOnPaper ? host.inFront(readDialog) : [];
      return dialog.length ? [...trigger, view('blockquote', dialog)] : trigger;
    },
  };
}

function readButton(host: Host): View[] {
  const {name, isDisabled} = host;
  const label = wordsOf(host.children().flat()) || name || host.findSpokenName() || '';
  return [view('p', [button(host, {label, name, isDisabled, press: () => host.activate()})])];
}

/** Its variant may change while it shows. */
function textOrNumberField(host: Host): Reading {
  const text = textField(host);
  const number = numberField(host, {isText: true});
  const present = (): Reading => (host.props.variant === 'number' ? number : text);
  return {read: () => present().read(), ownFault: () => present().ownFault?.()};
}

function readSlider(host: Host): View[] {
  const {props, locale} = host;
  const [value, min = 0, max = DEFAULT_MAX, steps] = ['value', 'min', 'max', 'steps'].map((name) =>
    toNumber(props[name]),
  );
  const usualStep = Number(`1e-${stepDecimals(min, max, decimalsOf(value ?? 0))}`);
  const step = steps ? (max - min) / steps : (toNumber(props.step) ?? usualStep);
  function enter(entry: Entry): void {
    const number = toNumber(entry) ?? NaN;
    const isStop = steps
      ? roundStop(min + Math.round((number - min) / step) * step) === roundStop(number)
      : !stepsAround(number, {step, base: min});
    if (!(number >= min && number <= max && isStop)) {
      throw new EntryError(`takes a number from ${min} to ${max}, in steps of ${roundStop(step)}`);
    }
    host.enter({value: roundStop(number)});
  }
  const end = (number: number, words: unknown): string =>
    wordsOf(joined(' ', formatStop(number, locale), typeof words === 'string' && words));
  const shown = value === undefined ? '' : withUnit(formatStop(value, locale), toText(props.unit));
  const range = `(${end(min, props.minLabel)} – ${end(max, props.maxLabel)})`;
  return fieldLine(host, offerField(host, {value: value ?? null, enter}), shown, range);
}

export const basicReaders: Record<string, Reader> = {
  Text: showing(readText, {markdownProperty: 'text'}),
  Image: image,
  Icon: icon,
  Video: player('video'),
  AudioPlayer: player('audio'),
  Row: showing(inRow, {isGroup: true}),
  Column: showing(stacked),
  List: showing(readList),
  Card: showing((host) => host.children().flat(), {isGroup: true}),
  Tabs: tabs,
  Modal: modal,
  Divider: showing(({props}: Host) => (props.axis === 'vertical' ? [] : [view('hr')])),
  Button: showing(readButton),
  TextField: textOrNumberField,
  CheckBox: tickField,
  ChoicePicker: (host: Host) =>
    choiceField(host, {
      isPicker: true,
      isMultiple: () => host.props.variant === 'multipleSelection',
    }),
  Slider: showing(readSlider),
  DateTimeInput: dateField,
};
