import {Lexer, type Links, type MarkedToken, type Token} from 'marked';
import {memoize} from '../../src/protocol/memoize.js';
import {decodeEntities} from './entities.js';
import {detach, textOf, view, type View} from './view.js';

/** All that inline markdown can start with. An underscore inside a word starts nothing. */
export const INLINE_SYNTAX = /[*`[\\\n\r]|~~|(?<![a-z\d])_|&#?\w+;|<[a-z]|:\/\/|www\.|\S@\w/i;

const DELIMITER = /[*_~]/g;
const CLOSED_SPAN = /`[^`]+`|(?<![\w*~])(\*{1,3}|_{1,3}|~~)[^\s*_~](?:[^*_~]*[^\s*_~])?\1(?![\w*~])/g;
const OPENER = /[*~]+(?![\s*~])|(?<![a-z\d_])_+(?![\s_])/gi;
const DEEPEST_EMPHASIS = 100;

/** For each opener that is not closed at once, the lexer walks every later delimiter, and may recurse. */
function isCostly(source: string): boolean {
  const delimiters = source.match(DELIMITER)?.length ?? 0;
  if (delimiters < 60) return false;
  const open = (source.replace(CLOSED_SPAN, 'x').match(OPENER) ?? []).join('').length;
  return open > DEEPEST_EMPHASIS || open * delimiters > 4000 + 4 * source.length;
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
  if (isCostly(source)) return [source];
  const lexer = new Lexer({gfm: true});
  if (links) lexer.tokens.links = links;
  return viewsOf(lexer.inlineTokens(source));
}

/** Rows repeat their text, and a growing list or table repeats all but its last line. */
const remembered = memoize(lex, 2000);

/** The views of one run of inline markdown. */
export function inlineViews(source: string, links?: Links): readonly View[] {
  if (!INLINE_SYNTAX.test(source)) return source ? [source] : [];
  return links && source.includes('[') ? lex(source, links) : remembered(detach(source));
}
