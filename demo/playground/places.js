// Finds where a message, a record or a fault is written. What the text means is not decided here.
import {jsonLanguage} from '@codemirror/lang-json';
import {Text} from '@codemirror/state';
import {parseJson, parsePath, repairJson} from './kit.js';

const VALUES = ['Object', 'Array', 'String', 'Number', 'True', 'False', 'Null'];
const STRING_OR_BRACE = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;
const FIRST_TOKEN = /^("[^"\n]*"?|[\w.+-]+)/;
/** What follows a message that was cut off: another one, a tag, a fence or nothing. */
const AFTER_CUT = /^\s*([{<`]|$)/;

/** The key of a message's body, such as `updateComponents`. */
export const kindOf = (message) => Object.keys(Object(message)).find((key) => key !== 'version');

/** Each pair of braces from `start` on, as it closes, with the strings that are directly in it. */
function* objectsIn(text, start = 0) {
  const open = [];
  for (const {0: token, index} of text.slice(start).matchAll(STRING_OR_BRACE)) {
    if (token === '{') open.push({from: start + index, depth: open.length, strings: []});
    else if (token !== '}') open.at(-1)?.strings.push(token);
    else if (open.length) yield {...open.pop(), to: start + index + 1};
  }
  if (open.length) yield {...open[0], to: text.length};
}

function itemOf(list, index) {
  let position = 0;
  for (let node = list.firstChild; node; node = node.nextSibling) {
    if (VALUES.includes(node.name) && position++ === index) return node;
  }
  return undefined;
}

/** One JSON object in the text. */
class Written {
  #json;
  #tree;

  constructor(text, {from, to}) {
    this.from = from;
    this.to = to;
    this.#json = text.slice(from, to);
  }

  /** The whole of the value at `pointer` in the body of `message`. */
  span(message, pointer) {
    return this.#range(this.#find(message, pointer));
  }

  /** What to underline for that value: all of a short one, or the start of a long one. */
  mark(message, pointer) {
    const node = this.#find(message, pointer);
    const isMultiline = this.#json.slice(node.from, node.to).includes('\n');
    if (node.parent.name === 'Property') {
      const property = node.parent;
      const marksNameOnly = isMultiline || node.name === 'Object';
      return this.#range(marksNameOnly ? property.firstChild : property);
    }
    if (!isMultiline) return this.#range(node);
    return this.#range(node.getChild('Property') ?? node.firstChild);
  }

  /** The first token that is not JSON, or the last character before a cut. */
  markSyntaxError() {
    const cursor = this.#top.cursor();
    while (!cursor.type.isError && cursor.next());
    const rest = this.#json.slice(cursor.from);
    if (AFTER_CUT.test(rest)) {
      const to = Math.max(1, this.#json.slice(0, cursor.from).trimEnd().length);
      return this.#range({from: to - 1, to});
    }
    const length = FIRST_TOKEN.exec(rest)?.[0].length ?? 1;
    return this.#range({from: cursor.from, to: cursor.from + length});
  }

  get #top() {
    this.#tree ??= jsonLanguage.parser.parse(this.#json);
    return this.#tree.topNode;
  }

  #range({from, to}) {
    return {from: this.from + from, to: this.from + to};
  }

  /** The deepest node on the way, since a fault may be that something is missing. */
  #find(message, pointer) {
    let node = this.#top.firstChild;
    for (const key of [kindOf(message), ...parsePath(pointer).keys]) {
      const inner = node.name === 'Array' ? itemOf(node, Number(key)) : this.#member(node, key);
      if (!inner) break;
      node = inner;
    }
    return node;
  }

  /** As in `JSON.parse`, the last of two equal keys counts. */
  #member(object, key) {
    const nameOf = ({firstChild}) => parseJson(this.#json.slice(firstChild.from, firstChild.to));
    return object.getChildren('Property').findLast((each) => nameOf(each) === key)?.lastChild;
  }
}

/** The places in one text. Each is a range, `{from, to}`. */
export class Places {
  #text;
  #lines;

  constructor(text) {
    this.#text = text;
    this.#lines = Text.of(text.split('\n'));
  }

  /** Where each message is written as JSON. One that is undefined is nowhere. */
  ofMessages(messages) {
    const kinds = new Set(messages.map((message) => JSON.stringify(kindOf(message))));
    const outermost = [];
    for (const object of objectsIn(this.#text)) {
      if (!object.strings.some((string) => kinds.has(string))) continue;
      while (outermost.at(-1)?.from > object.from) outermost.pop();
      outermost.push(object);
    }
    const byContent = Map.groupBy(outermost.toReversed(), ({from, to}) => {
      const json = this.#text.slice(from, to);
      return JSON.stringify(parseJson(json) ?? parseJson(repairJson(json) ?? ''));
    });
    return messages.map((message) => {
      const range = message && byContent.get(JSON.stringify(message))?.pop();
      return range && new Written(this.#text, range);
    });
  }

  /** A line, or only the word in it that `message` quotes first, since lines can be very long. */
  ofLine(number, message = '') {
    const {from, to, text} = this.#line(number);
    const word = /"([^"]+)"/.exec(message)?.[1];
    const at = word ? text.indexOf(word) : -1;
    if (at >= 0 && at === text.lastIndexOf(word)) {
      return {from: from + at, to: from + at + word.length};
    }
    return {from: to - text.trimStart().length, to};
  }

  /** The error in the first broken object that starts between two lines, or else the first line. */
  ofSyntaxError(firstLine, lastLine = Infinity) {
    for (const object of objectsIn(this.#text, this.#line(firstLine).from)) {
      if (object.depth > 0) continue;
      if (object.from > this.#line(lastLine).to) break;
      const isSound = parseJson(this.#text.slice(object.from, object.to));
      if (!isSound) return new Written(this.#text, object).markSyntaxError();
    }
    return this.ofLine(firstLine);
  }

  /** The statement of the notation that gives this name. */
  ofStatement(name) {
    const index = [...this.#lines.iterLines()].findLastIndex(
      (line) => line.split('=', 1)[0].trim() === name,
    );
    return index < 0 ? undefined : this.ofLine(index + 1);
  }

  #line(number) {
    return this.#lines.line(Math.min(number, this.#lines.lines));
  }
}
