// Reads a document as `a2ui validate` does, and ties each finding to its place in the text.
import {isObject, parseExactly, validateReply} from './kit.js';
import {kindOf, Places} from './places.js';

/** The list gives the line, and the editor marks the place. */
const INNER_POSITION = / on line \d+|( in JSON)? at (position|line) \d.*/gs;

const isSyntaxFault = ({code}) => code === 'INVALID_JSON';
const withoutPosition = ({message, ...finding}) => ({
  ...finding,
  message: message.replace(INNER_POSITION, ''),
});

function readReply(text, places, data) {
  const {entries: read, findings, notation} = validateReply(text, {data});
  const written = places.ofMessages(
    read.map(({message, lineOf}) => (lineOf ? undefined : message)),
  );
  const problems = findings.map((finding) => {
    const {index, line, path, message} = finding;
    if (isSyntaxFault(finding)) {
      return {...withoutPosition(finding), ...places.ofSyntaxError(line, line)};
    }
    if (index === undefined) return {...finding, ...places.ofLine(line, message)};
    return {
      ...finding,
      ...(written[index]?.mark(read[index].message, path) ?? places.ofLine(line)),
    };
  });
  // As in a page, one error in the notation takes all of it back.
  const isTakenBack =
    notation !== undefined &&
    findings.some(({index, severity}) => index === undefined && severity === 'error');
  const entries = read.flatMap(({message, lineOf}, index) => {
    const isShown = lineOf ? !isTakenBack : !(message instanceof Error);
    return isShown ? {message, written: written[index]} : [];
  });
  const isBroken = isTakenBack || read.some(({message}) => message instanceof Error);
  return {entries, problems: text.trim() ? problems : [], isBroken, notation};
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
    Object.assign(this, readReply(text, this.#places, data));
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
