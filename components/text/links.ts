import {decode} from './entities.js';

/** An address and a title, as written. */
export type Target = readonly [address: string, title?: string];
/** A label, as `labelOf` gives it, and what it stands for. */
export type Definition = readonly [label: string, target: Target];
export type Links = ReadonlyMap<string, Target>;

// An address holds at most two levels of parentheses, so one that never ends is given up at the third link after it.
const ADDRESS = /(<[^<>\n]*>|(?!<)(?:[^\s()\\]|\\\S|\((?:[^\s()]|\([^\s()]*\))*\))*)/.source;
const TITLE = /(?:\s+("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\((?:[^()\\]|\\.)*\)))?/.source;
const LABEL = /\[((?:[^[\]\\]|\\.)*)\]/.source;

const INLINE_TARGET = new RegExp(`\\(\\s*(?!\\s)${ADDRESS}${TITLE}\\s*\\)`, 'y');
const REFERENCE = new RegExp(LABEL, 'y');
const DEFINITION = new RegExp(`^${LABEL}:\\s*(?!\\s)${ADDRESS}${TITLE}\\s*$`);
/** Each use of a definition repeats it. */
const LONGEST_DEFINITION = 2000;

const labelOf = (written: string): string => written.trim().replace(/\s+/g, ' ').toUpperCase();

export function matchAt(pattern: RegExp, source: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(source);
}

export function definitionIn(line: string): Definition | undefined {
  const [, label, address, title] = (line.length < LONGEST_DEFINITION && DEFINITION.exec(line)) || [];
  // `[Alice]: hello` is a line of a dialogue, although markdown reads it as a definition.
  return label?.trim() && /[/#]|[:.]\w/.test(address) ? [labelOf(label), [address, title]] : undefined;
}

/** Where the brackets around `text`, which end at `index`, lead to, and how many more characters say so. */
export function targetAfter(text: string, source: string, index: number, links?: Links): [target: Target | undefined, length: number] {
  const inline = matchAt(INLINE_TARGET, source, index);
  if (inline) return [[inline[1], inline[2]], inline[0].length];
  const [reference = '', label] = matchAt(REFERENCE, source, index) ?? [];
  return [links?.get(labelOf(label || text)), reference.length];
}

export const addressOf = ([address]: Target): string => decode(address[0] === '<' ? address.slice(1, -1) : address);

export const titleOf = ([, title]: Target): {title: string} | undefined => (title ? {title: decode(title.slice(1, -1))} : undefined);
