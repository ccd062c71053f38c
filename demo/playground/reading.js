// Reads a document as `a2ui validate` does, and ties each finding to its place in the text.
import {readModelOutput} from 'a2ui-surface/notation';
import {
  DEFAULT_LIMITS,
  isObject,
  MessageSplitter,
  parseExactly,
  unwrap,
  validateAnswer,
  validateMessages,
} from './kit.js';
import {kindOf, Places} from './places.js';

const JSON_START = /^\s*[[{]/;
const FENCE_START = /^\s*(```|~~~)/;
const FENCE_LINE = /^[ \t]*(```|~~~).*/gm;
/** These count from the start of a block or a message. The list gives the line in the editor. */
const INNER_POSITION = / on line \d+|( in JSON)? at (position|line) \d.*/gs;

const isSyntaxFault = ({code}) => code === 'INVALID_JSON';
const withoutPosition = ({message, ...finding}) => ({
  ...finding,
  message: message.replace(INNER_POSITION, ''),
});

function entriesOf(messages, places) {
  return places.ofMessages(messages).map((written, index) => ({message: messages[index], written}));
}

/** One message, a list, `{messages}` or JSON Lines. */
function readJson(text, places) {
  const parts = [];
  const lines = [];
  const splitter = new MessageSplitter(DEFAULT_LIMITS, (part, line) => {
    for (const message of unwrap(part)) {
      parts.push(message);
      lines.push(line);
    }
  });
  splitter.push(FENCE_START.test(text) ? text.replace(FENCE_LINE, '') : text);
  splitter.end();
  const entries = entriesOf(parts, places);
  const problems = validateMessages(parts).map((finding) => {
    const {message, written} = entries[finding.index];
    const line = lines[finding.index];
    if (isSyntaxFault(finding)) {
      return {...withoutPosition(finding), ...places.ofSyntaxError(line, line)};
    }
    return {...finding, ...(written?.mark(message, finding.path) ?? places.ofLine(line))};
  });
  if (text.trim() && !parts.length) {
    problems.push({severity: 'error', message: 'There are no messages.', ...places.ofLine(1)});
  }
  return {
    entries: entries.filter(({message}) => !(message instanceof Error)),
    problems,
    isBroken: problems.some(isSyntaxFault),
  };
}

function outputOf(text, data) {
  const {parts, errors} = readModelOutput(text, {data});
  return {text, errors, messages: parts.flatMap((part) => part.messages ?? [])};
}

/** Prose and blocks. Undefined if the text has no block. */
function readAnswer(text, places, data) {
  const verdict = validateAnswer(text, {data});
  if (!verdict) return undefined;
  let output = outputOf(text, data);
  // The command also takes statements with nothing around them.
  if (output.messages.length < verdict.messageCount && !text.includes('<a2ui')) {
    const tagged = outputOf(`<a2ui>${text}\n</a2ui>`, data);
    if (tagged.messages.length) output = tagged;
  }
  const entries = entriesOf(output.messages, places);

  // The command gives only the line of a JSON block. These have a pointer into it.
  const pointed = validateMessages(output.messages).filter(({index}) => entries[index]?.written);
  const problems = verdict.findings.map((finding) => {
    if (isSyntaxFault(finding)) {
      return {...withoutPosition(finding), ...places.ofSyntaxError(finding.line)};
    }
    const at = pointed.findIndex(({message}) => finding.message.endsWith(message));
    if (at < 0) return {...finding, ...places.ofLine(finding.line, finding.message)};
    const [twin] = pointed.splice(at, 1);
    const {message, written} = entries[twin.index];
    return {...twin, ...written.mark(message, twin.path)};
  });
  const isBroken = output.errors.length > 0;
  const hasNotation = entries.some(({written}) => !written) || !output.errors.every(isSyntaxFault);
  return {entries, problems, isBroken, notation: hasNotation ? output.text : undefined};
}

/** The tool results by name, or the problem with them. */
function readResults(text) {
  if (!text.trim()) return {};
  const places = new Places(text);
  const failure = (message, place) => ({
    problem: {...withoutPosition({message}), ...place, severity: 'error', pane: 'results'},
  });
  try {
    const data = parseExactly(text);
    if (isObject(data)) return {data};
  } catch (error) {
    return failure(`The results are not valid JSON: ${error.message}`, places.ofSyntaxError(1));
  }
  return failure('The results must be an object, such as {"orders": [...]}.', places.ofLine(1));
}

/** What the two texts of a document hold. */
export class Reading {
  /** Each `message`, and where it is `written` if that is as JSON. */
  entries;
  /** Each has a `severity`, a `message` and a range. One in the tool results names that `pane`. */
  problems;
  /** Some of the text could not be read at all. */
  isBroken;
  /** The answer, if any of it is in the notation. */
  notation;
  #places;

  constructor({text, results}) {
    const {data, problem} = readResults(results);
    this.text = text;
    this.data = data;
    this.#places = new Places(text);
    const answer = JSON_START.test(text) ? undefined : readAnswer(text, this.#places, data);
    Object.assign(this, answer ?? readJson(text, this.#places));
    if (problem) this.problems.unshift(problem);
  }

  /** Where the last of the first `count` messages to hold a record has it: its `span` and `mark`. */
  placeOfRecord(surfaceId, isRecord, count = this.entries.length) {
    for (const {message, written} of this.entries.slice(0, count).toReversed()) {
      const body = message?.[kindOf(message)];
      if (body?.surfaceId !== surfaceId || !Array.isArray(body.components)) continue;
      const index = body.components.findLastIndex((record) => isRecord(record?.id));
      if (index < 0) continue;
      if (!written) {
        const statement = this.#places.ofStatement(body.components[index].id);
        return statement && {span: statement, mark: statement};
      }
      const pointer = `/components/${index}`;
      return {span: written.span(message, pointer), mark: written.mark(message, pointer)};
    }
    return undefined;
  }
}
