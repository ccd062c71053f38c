// Reads the editor's text into messages, and finds where each part of a message is written.
import {jsonLanguage} from '@codemirror/lang-json';

const VALUES = ['Object', 'Array', 'String', 'Number', 'True', 'False', 'Null'];
const OPENS_LIST = /^\s*(\{\s*"messages"\s*:\s*)?\[/;

const FIRST_TOKEN = /^("[^"\n]*"?|[\w.+-]+)/;
/** What browsers add to a JSON error. Its position would count from the start of one part. */
const BROWSER_WORDING =
  /^JSON\.parse: |( in JSON)? at (position|line) \d.*|, (\.\.\.)?".*is not valid JSON$/gs;
const MOST_SYNTAX_PROBLEMS = 100;

/** The key of a message's body, such as `updateComponents`. */
export const kindOf = (message) => Object.keys(Object(message)).find((key) => key !== 'version');

/** One JSON value in the text: all of it, or one of its JSON Lines. */
class Part {
  #tree;

  constructor(text, offset) {
    this.text = text;
    this.offset = offset;
    try {
      this.value = JSON.parse(text);
    } catch (error) {
      this.error = error;
    }
  }

  get tree() {
    this.#tree ??= jsonLanguage.parser.parse(this.text);
    return this.#tree;
  }

  /** The syntax error, placed at the first token that does not parse. */
  get problem() {
    const lastCharacter = this.text.trimEnd().length - 1;
    const from = Math.min(this.#firstErrorPosition(), lastCharacter);
    const token = FIRST_TOKEN.exec(this.text.slice(from))?.[0];
    const to = from + (token?.length ?? 1);
    const message = this.error.message.replace(BROWSER_WORDING, '');
    return {code: 'INVALID_JSON', message: `${message}.`, ...this.#range({from, to})};
  }

  /** The whole of the value at `keys`. */
  span(keys) {
    return this.#range(this.#find(keys));
  }

  /** What to underline for the value at `keys`: all of a short one, or the start of a long one. */
  mark(keys) {
    const node = this.#find(keys);
    const isMultiline = this.text.slice(node.from, node.to).includes('\n');
    if (node.parent.name === 'Property') {
      const property = node.parent;
      const marksNameOnly = isMultiline || node.name === 'Object';
      return this.#range(marksNameOnly ? property.firstChild : property);
    }
    if (!isMultiline) return this.#range(node);
    return this.#range(node.getChild('Property') ?? node.firstChild);
  }

  #firstErrorPosition() {
    const cursor = this.tree.cursor();
    do {
      if (cursor.type.isError) return cursor.from;
    } while (cursor.next());
    return 0;
  }

  #range({from, to}) {
    return {from: this.offset + from, to: this.offset + to};
  }

  /** The deepest node on the way to `keys`, since a fault may be that something is missing. */
  #find(keys) {
    let node = this.tree.topNode.firstChild;
    for (const key of keys) {
      const inner = node.name === 'Array' ? this.#item(node, Number(key)) : this.#member(node, key);
      if (!inner) break;
      node = inner;
    }
    return node;
  }

  /** As in `JSON.parse`, the last of two equal keys counts. */
  #member(object, key) {
    const nameOf = ({firstChild}) => JSON.parse(this.text.slice(firstChild.from, firstChild.to));
    return object.getChildren('Property').findLast((each) => nameOf(each) === key)?.lastChild;
  }

  #item(list, index) {
    let position = 0;
    for (let node = list.firstChild; node; node = node.nextSibling) {
      if (!VALUES.includes(node.name)) continue;
      if (position === index) return node;
      position++;
    }
    return undefined;
  }
}

function split(text) {
  const whole = new Part(text, 0);
  if (!whole.error) return [whole];
  const parts = [];
  let offset = 0;
  for (const piece of text.split(/^(?=[{[])/m)) {
    if (piece.trim()) parts.push(new Part(piece, offset));
    offset += piece.length;
  }
  // The lines after a list that is still open are its items, however they are indented.
  return parts[0]?.error && OPENS_LIST.test(text) ? [whole] : parts;
}

function entriesOf(part, message, keys) {
  if (Array.isArray(message) && keys.length < 2) {
    return message.flatMap((item, index) => entriesOf(part, item, [...keys, index]));
  }
  if (!keys.length && Array.isArray(message?.messages)) {
    return entriesOf(part, message.messages, ['messages']);
  }
  const body = [...keys, kindOf(message)];
  const unescape = (key) => key.replaceAll('~1', '/').replaceAll('~0', '~');
  return [
    {
      message,
      span: () => part.span(keys),
      mark: (pointer) => part.mark([...body, ...pointer.split('/').slice(1).map(unescape)]),
    },
  ];
}

/**
 * Takes one message, a list, `{messages}` or JSON Lines. Each of the `entries` has a `message`,
 * its `span()` in the text, and `mark(pointer)`, the range of a place in its body.
 */
export function readSource(text) {
  const parts = split(text);
  return {
    entries: parts.filter(({error}) => !error).flatMap((part) => entriesOf(part, part.value, [])),
    syntaxProblems: parts
      .filter(({error}) => error)
      .slice(0, MOST_SYNTAX_PROBLEMS)
      .map(({problem}) => problem),
  };
}
