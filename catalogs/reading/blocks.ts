// What readers build their text from. It is in the form that the Markdown reader gives, so a string
// is always text and never syntax.
import {type ElementView, view, type View} from '../../src/markdown/view.js';
import type {Button, Host} from './contract.js';
import {readingLabel} from './labels.js';

type Part = View | readonly View[] | false | undefined;

const HEADING = /^h\d$/;
const BLOCK = /^(p|h\d|ul|ol|li|blockquote|pre|hr|div|table|thead|tbody|tr|th|td)$/;
export const BESIDE = ' · ';

const hasTag = (item: View, tags: RegExp): item is ElementView =>
  typeof item !== 'string' && tags.test(item.tag);

export const isBlock = (item: View): boolean => hasTag(item, BLOCK);
export const isHeading = (item: View): boolean => hasTag(item, HEADING);

/** Each run of spaces of any kind becomes one plain space. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The words of some views, as one line. */
export function wordsOf(views: readonly View[]): string {
  const write = (item: View): string => {
    if (typeof item === 'string') return item;
    const inner = item.children.map(write).join('');
    return isBlock(item) || item.tag === 'br' ? ` ${inner} ` : inner;
  };
  return oneLine(views.map(write).join(''));
}

/** The parts that have words, with a separator between each two. */
export function joined(separator: View, ...parts: Part[]): View[] {
  return parts
    .map((part) => (part ? [part].flat() : []))
    .filter((part) => wordsOf(part) !== '')
    .flatMap((part, index) => (index ? [separator, ...part] : part));
}

function block(tag: string, parts: Part[]): View[] {
  const content = joined(' ', ...parts);
  return content.length ? [view(tag, content)] : [];
}

/** A paragraph of the parts that have words, or nothing. */
export const line = (...parts: Part[]): View[] => block('p', parts);
export const heading = (...parts: Part[]): View[] => block('h3', parts);
export const strong = (...parts: Part[]): View[] => block('strong', parts);

/** Such as "Name: Ada". A label may bring its own punctuation. */
export function labelled(label: string | undefined, ...value: Part[]): View[] {
  const separator = /[:?：？]\s*$/.test(label ?? '') ? ' ' : ': ';
  return joined(separator, label?.trim(), joined(' ', ...value));
}

/** What is in blocks that are one paragraph or heading. Otherwise undefined. */
export function inlineOf(blocks: readonly View[]): readonly View[] | undefined {
  const [only] = blocks;
  if (blocks.length !== 1 || !hasTag(only, /^(p|h\d)$/)) return undefined;
  return only.children;
}

/** Its marker sets an item apart, so it needs no rule, and a heading in it is only bold. */
function itemOf(blocks: readonly View[]): View[] {
  const content = blocks
    .filter((each) => !hasTag(each, /^hr$/))
    .flatMap((each) => (hasTag(each, HEADING) ? line(strong(each.children)) : each));
  return content.length ? [view('li', content)] : [];
}

export function listOf(items: readonly (readonly View[])[], tag = 'ul'): View[] {
  const entries = items.flatMap(itemOf);
  return entries.length ? [view(tag, entries)] : [];
}

export function tableRow(cells: readonly (readonly View[])[]): View {
  return view(
    'tr',
    cells.map((cell) => view('td', cell)),
  );
}

export interface TableColumn {
  readonly label: string;
  readonly align?: string;
}

const SIDES: Record<string, string | undefined> = {center: 'center', end: 'right'};

export function tableOf(columns: readonly TableColumn[], rows: readonly View[]): View[] {
  const headings = columns.map(({label, align = ''}) => view('th', [label], {align: SIDES[align]}));
  return [view('table', [view('thead', [view('tr', headings)]), view('tbody', rows)])];
}

/** Offers a button, and gives its view. */
export function button(host: Host<unknown>, control: Button): View {
  host.offer(control);
  const state = control.isDisabled && readingLabel(host.locale, 'textDisabled');
  return view('button', joined(' ', control.label, state));
}
