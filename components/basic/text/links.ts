import {decode} from './entities.js';

export type Target = Readonly<{href: string; title?: string}>;
/** A label, as `labelOf` gives it, and what it stands for. */
export type Definition = readonly [label: string, target: Target];
export type Links = Readonly<Record<string, Target | undefined>>;

// An address holds at most two levels of parentheses, so one that never ends is given up at the third link after it.
const ADDRESS = /\s*(?!\s)(?:<([^<>\n]*)>|(?!<)((?:[^\s()\\]|\\\S|\((?:[^\s()]|\([^\s()]*\))*\))*))/
  .source;
const TITLE = /(?:\s+("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\((?:[^()\\]|\\.)*\)))?\s*/.source;
const LABEL = /\[((?:[^[\]\\]|\\.)*)\]/.source;

const AFTER_BRACKETS = new RegExp(`${LABEL}|\\(${ADDRESS}${TITLE}\\)`, 'y');
const DEFINITION = new RegExp(`^${LABEL}:${ADDRESS}${TITLE}$`);
/** Each use of a definition repeats it. */
const LONGEST_DEFINITION = 2000;

/** In capitals, so that none is a property of every object. */
const labelOf = (written: string): string => written.trim().replace(/\s+/g, ' ').toUpperCase();

const targetOf = ([, , bracketed, bare, title]: string[]): Target => ({
  href: decode(bracketed ?? bare),
  title: title && decode(title.slice(1, -1)),
});

export function matchAt(pattern: RegExp, source: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(source);
}

export function definitionIn(line: string): Definition | undefined {
  const match = line.length < LONGEST_DEFINITION && DEFINITION.exec(line);
  // `[Alice]: hello` is a line of a dialogue, although markdown reads it as a definition.
  return match && match[1].trim() && /[/#]|[:.]\w/.test(targetOf(match).href)
    ? [labelOf(match[1]), targetOf(match)]
    : undefined;
}

/** Where the brackets around `text`, which end at `index`, lead to, and how many more characters say so. */
export function targetAfter(
  text: string,
  source: string,
  index: number,
  links?: Links,
): [target: Target | undefined, length: number] {
  const match = matchAt(AFTER_BRACKETS, source, index) ?? [''];
  return [
    match[0][0] === '(' ? targetOf(match) : links?.[labelOf(match[1] || text)],
    match[0].length,
  ];
}
