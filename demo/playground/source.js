// Reads the editor's text into messages, and finds where in the text a message, or a pointer into one, is written.
import {jsonLanguage} from '@codemirror/lang-json';

const VALUES = ['Object', 'Array', 'String', 'Number', 'True', 'False', 'Null'];
const OPENS_LIST = /^\s*(\{\s*"messages"\s*:\s*)?\[/;

/** The key of a message's body, such as `updateComponents`. */
export const kindOf = (message) => Object.keys(Object(message)).find((key) => key !== 'version');

/** One JSON value in the text: all of it, or one of its JSON Lines. */
class Part {
  #tree;

  constructor(text, offset) {
    Object.assign(this, {text, offset});
    try {
      this.value = JSON.parse(text);
    } catch (error) {
      this.error = error;
    }
  }

  get tree() {
    return (this.#tree ??= jsonLanguage.parser.parse(this.text));
  }

  /** The parser's own position counts from the start of this part and differs by browser, so it is left out. */
  get problem() {
    const cursor = this.tree.cursor();
    while (!cursor.type.isError && cursor.next());
    const end = this.text.trimEnd().length;
    const from = Math.min(cursor.type.isError ? cursor.from : 0, end - 1);
    const to = from + (/^("[^"\n]*"?|[\w.+-]+)/.exec(this.text.slice(from))?.[0].length ?? 1);
    const message = this.error.message.replace(
      /^JSON\.parse: |( in JSON)? at (position|line) \d.*|, (\.\.\.)?".*is not valid JSON$/gs,
      '',
    );
    return {code: 'INVALID_JSON', message: `${message}.`, ...this.#range({from, to})};
  }

  /** The whole of the value at `keys`. */
  span(keys) {
    return this.#range(this.#find(keys));
  }

  /** What to underline for the value at `keys`: with its name, and only the name if the value has several lines. */
  mark(keys) {
    const node = this.#find(keys);
    const isLong =
      (node.name === 'Object' && node.parent.name === 'Property') ||
      this.text.slice(node.from, node.to).includes('\n');
    if (node.parent.name === 'Property')
      return this.#range(isLong ? node.parent.firstChild : node.parent);
    return this.#range(isLong ? (node.getChild('Property') ?? node.firstChild) : node);
  }

  #range({from, to}) {
    return {from: this.offset + from, to: this.offset + to};
  }

  /** The deepest node on the way to `keys`, since a fault may be that something is missing. */
  #find(keys) {
    let node = this.tree.topNode.firstChild;
    for (const key of keys) {
      const inner =
        node.name === 'Array'
          ? this.#item(node, Number(key))
          : node
              .getChildren('Property')
              .findLast(({firstChild: {from, to}}) => JSON.parse(this.text.slice(from, to)) === key)
              ?.lastChild;
      if (!inner) break;
      node = inner;
    }
    return node;
  }

  #item(list, index) {
    for (let node = list.firstChild; node; node = node.nextSibling)
      if (VALUES.includes(node.name) && index-- === 0) return node;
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
  if (Array.isArray(message) && keys.length < 2)
    return message.flatMap((item, index) => entriesOf(part, item, [...keys, index]));
  if (!keys.length && Array.isArray(message?.messages))
    return entriesOf(part, message.messages, ['messages']);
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
 * Takes one message, a list, `{messages}` or JSON Lines. Each of the `entries` has a `message`, its `span()` in the text,
 * and `mark(pointer)`, the range of a place in its body.
 */
export function readSource(text) {
  const parts = split(text);
  return {
    entries: parts.filter(({error}) => !error).flatMap((part) => entriesOf(part, part.value, [])),
    syntaxProblems: parts
      .filter(({error}) => error)
      .slice(0, 100)
      .map(({problem}) => problem),
  };
}
