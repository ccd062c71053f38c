// Makes text read as itself in CommonMark with GitHub's extensions.

/** A word without the punctuation around it. */
const WORD = /[^\s.,;:!?()](?:\S*[^\s.,;:!?()])?/g;
/** What some client would make a link of, and may then fetch for a preview. */
const ADDRESS =
  /\/\/\S|www\.\S|\S@\S|\w\.[a-z]{2,}[/?#]|\w:\d+\/|\d\.\d+\.\d+\.\d|\w\.[\w-]+\.[a-z]{2}/i;
const INLINE_SYNTAX = /[\\`*[\]|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const TAG_START = /<(?![\s\d=])/g;
const BLOCK_START = /^(?:>|#+(?=\s|$)|[-+](?=\s|$)|[-=:][-=:\s]*$)/;
const NUMBERED_START = /^(\d{1,9})([.)])(?=\s|$)/;

/** A run of backticks that is longer than any in `code`. */
export function fenceFor(code: string, shortest: number): string {
  let length = shortest;
  for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  const padding = fence.length > 1 ? ' ' : '';
  return code && fence + padding + code + padding + fence;
}

/** A table is cut into cells before code is read, so there a bar stands between two spans. */
export function asCode(code: string, isInTable: boolean): string {
  const flat = code.replace(/\s/g, ' ');
  return isInTable ? flat.split('|').map(codeSpan).join('\\|') : codeSpan(flat);
}

function escapeSyntax(text: string): string {
  // Not every reader of Markdown takes a backslash before `<`.
  return text.replace(INLINE_SYNTAX, '\\$&').replace(TAG_START, '&lt;');
}

/** An address becomes code, since some clients make a link of one whatever is escaped in it. */
export function escapeInline(text: string, isInTable: boolean): string {
  let escaped = '';
  let position = 0;
  for (const {0: word, index} of text.matchAll(WORD)) {
    if (!ADDRESS.test(word)) continue;
    escaped += escapeSyntax(text.slice(position, index)) + asCode(word, isInTable);
    position = index + word.length;
  }
  return escaped + escapeSyntax(text.slice(position));
}

/** Keeps a line of a paragraph from starting another block. */
export function escapeLineStart(line: string): string {
  return BLOCK_START.test(line) ? `\\${line}` : line.replace(NUMBERED_START, '$1\\$2');
}

export function escapeAddress(address: string): string {
  const encode = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return address.replace(/[ \t\r\n()<>\\|`]/g, encode).replace(/&(?=#?\w+;)/g, '&amp;');
}
