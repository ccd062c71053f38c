// Where links lead: `[text](address "title")`, `[text][label]` and `[label]: address "title"`.
import {decode} from './entities.js';
import {matchAt} from './strings.js';
import {unmask, unmaskAddress} from './verbatim.js';

export interface LinkTarget {
  readonly href: string;
  readonly title?: string;
}

export interface LinkDefinition {
  /** Normalized, so that it can be looked up. */
  readonly label: string;
  readonly target: LinkTarget;
}

/** The targets that a text defines, by normalized label. */
export type Links = Readonly<Record<string, LinkTarget | undefined>>;

/** What follows the closing bracket of a link's text. */
export interface LinkTail {
  /** Set if the target is written in place, in parentheses. */
  readonly target?: LinkTarget;
  /** Set if a label follows in a second pair of brackets. */
  readonly label?: string;
  readonly length: number;
}

const LABEL = /\[((?:[^[\]\\]|\\.)*)\]/.source;
const ADDRESS_IN_ANGLES = /<([^<>\n]*)>/.source;
/**
 * Parentheses nest two deep at most. That keeps reading linear: an address that never closes is
 * given up at the third link after it.
 */
const BARE_ADDRESS = /(?!<)((?:[^\s()\\]|\\\S|\((?:[^\s()]|\([^\s()]*\))*\))*)/.source;
const ADDRESS = `\\s*(?!\\s)(?:${ADDRESS_IN_ANGLES}|${BARE_ADDRESS})`;
const TITLE = /(?:\s+("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\((?:[^()\\]|\\.)*\)))?\s*/.source;

// Both of these capture a label, an address in angle brackets, a bare address and a title.
const TAIL = new RegExp(`${LABEL}|\\(${ADDRESS}${TITLE}\\)`, 'y');
const DEFINITION = new RegExp(`^${LABEL}:${ADDRESS}${TITLE}$`);

const LOOKS_LIKE_AN_ADDRESS = /[/#]|[:.]\w/;
/** A definition is not shown, so a verbatim value makes one only if it is plainly an address. */
const WHOLE_ADDRESS = /^(?:https?:\/\/|mailto:|tel:)\S+$/i;
/** Each use of a definition repeats it, so a long one could multiply the size of a text. */
const LONGEST_DEFINITION = 2000;

/** Capitals keep a label such as `constructor` from finding a property of every object. */
function normalizeLabel(written: string): string {
  return written.trim().replace(/\s+/g, ' ').toUpperCase();
}

function targetOf(match: RegExpExecArray): LinkTarget {
  const [, , addressInAngles, bareAddress, quotedTitle] = match;
  return {
    href: decode(addressInAngles ?? bareAddress),
    title: quotedTitle && decode(quotedTitle.slice(1, -1)),
  };
}

export function readDefinition(line: string): LinkDefinition | undefined {
  if (line.length >= LONGEST_DEFINITION) return undefined;
  const match = DEFINITION.exec(line);
  if (!match) return undefined;
  const label = normalizeLabel(match[1]);
  const {href, title} = targetOf(match);
  // Other sections use it, and they may have nothing of their own to unmask.
  const target = {href: unmaskAddress(href), title: title && unmask(title)};
  // CommonMark reads `[Alice]: hello` as a definition, but it is a line of a dialogue.
  const isAddress = LOOKS_LIKE_AN_ADDRESS.test(href) || WHOLE_ADDRESS.test(target.href);
  return label && isAddress ? {label, target} : undefined;
}

export function readLinkTail(source: string, index: number): LinkTail {
  const match = matchAt(TAIL, source, index);
  if (!match) return {length: 0};
  const {length} = match[0];
  return source[index] === '(' ? {target: targetOf(match), length} : {label: match[1], length};
}

export function lookUpLink(links: Links | undefined, label: string): LinkTarget | undefined {
  return links?.[normalizeLabel(label)];
}
