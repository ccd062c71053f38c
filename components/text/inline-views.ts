import {Lexer, type Links, type MarkedToken, type Token} from 'marked';
import {memoize} from '../../src/protocol/memoize.js';
import {decodeEntities} from './entities.js';
import {isTooLongForOneBlock, plainViews} from './layout-cost.js';
import {detach, textOf, view, type View} from './view.js';

/** All that inline markdown can start with. An underscore inside a word starts nothing. */
export const INLINE_SYNTAX = /[*`[\\\n\r]|~~|(?<![a-z\d])_|&#?\w+;|<[a-z]|:\/\/|www\.|\S@\w/i;

const MANY_DELIMITERS = /^(?:[^*_~]*[*_~]){60}/;
const DEEPEST_EMPHASIS = 30;

/**
 * For an opener that is never closed, the lexer reads all the rest, and for one inside another it recurses.
 * This makes it throw once that adds up to reading the source some fifty times.
 */
function meterEmphasis({tokenizer}: Lexer, source: string): void {
  let allowance = 50 * source.length;
  let depth = 0;
  for (const name of ['emStrong', 'del'] as const) {
    const read = tokenizer[name].bind(tokenizer);
    tokenizer[name] = (rest: string, masked: string, previous = ''): never => {
      const mayOpen = /^(?:\*+[^\s*]|~+[^\s~])/.test(rest) || (/^_+[^\s_]/.test(rest) && !/[a-z\d]/i.test(previous));
      if (allowance < 0 || ++depth > DEEPEST_EMPHASIS) throw new RangeError('The emphasis costs too much to read.');
      const token = read(rest, masked, previous);
      depth--;
      allowance -= token?.raw.length ?? (mayOpen ? rest.length : rest.search(/[^*_~]|$/));
      return token as never;
    };
  }
}

/** Views joined so that no two texts are neighbours, as each costs a node. */
function viewsOf(tokens: Token[]): View[] {
  const views: View[] = [];
  for (const item of (tokens as MarkedToken[]).flatMap(viewOf)) {
    if (typeof item === 'string' && typeof views.at(-1) === 'string') views[views.length - 1] += item;
    else views.push(item);
  }
  return views;
}

function viewOf(token: MarkedToken): View | View[] {
  switch (token.type) {
    case 'text': return decodeEntities(token.raw);
    case 'escape': return token.text;
    case 'br': return view('br');
    case 'codespan': return view('code', [token.text], {part: 'code'});
    case 'strong': case 'em': return view(token.type, viewsOf(token.tokens));
    // A single tilde means "about", or a range.
    case 'del': return token.raw.startsWith('~~') ? view('del', viewsOf(token.tokens)) : ['~', ...viewsOf(token.tokens), '~'];
    case 'link': case 'image': {
      const title = token.title ? {title: decodeEntities(token.title)} : undefined;
      if (token.type === 'image') return view('img', [], {part: 'image', src: decodeEntities(token.href), alt: textOf(viewsOf(token.tokens)), ...title});
      const href = token.autolink ? token.href : decodeEntities(token.href);
      return view('a', token.autolink ? [token.text] : viewsOf(token.tokens), {part: 'link', href, target: '_blank', rel: 'noopener noreferrer', ...title});
    }
    default: return token.raw;
  }
}

function lex(source: string, links?: Links): readonly View[] {
  const lexer = new Lexer({gfm: true});
  if (links) lexer.tokens.links = links;
  if (MANY_DELIMITERS.test(source)) meterEmphasis(lexer, source);
  try {
    return viewsOf(lexer.inlineTokens(source));
  } catch {
    return [source];
  }
}

/** Rows repeat their text, and a growing list or table repeats all but its last line. */
const remembered = memoize(lex, 2000);

/** The views of one run of inline markdown. */
export function inlineViews(source: string, links?: Links): readonly View[] {
  if (isTooLongForOneBlock(source)) return plainViews(source);
  if (!INLINE_SYNTAX.test(source)) return source ? [source] : [];
  return links && source.includes('[') ? lex(source, links) : remembered(detach(source));
}
