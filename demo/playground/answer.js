// Reads the editor's text as a model's answer, with the code that reads it on a server.
import {readModelOutput} from 'a2ui-surface/notation';

const JSON_START = /^\s*[[{]/;

function rangeOfLine(lines, line) {
  const from = lines.slice(0, line - 1).reduce((sum, {length}) => sum + length + 1, 0);
  return {from, to: from + (lines[line - 1]?.length ?? 0)};
}

/** Like `readSource`. Undefined if the text has no block. */
export function readAnswer(text) {
  if (JSON_START.test(text)) return undefined;
  const {parts, errors} = readModelOutput(text);
  const messages = parts.flatMap((part) => part.messages ?? []);
  if (!messages.length && !errors.length) return undefined;
  const lines = text.split('\n');
  // A compiled message has no place of its own in the text.
  const mark = () => rangeOfLine(lines, 1);
  return {
    entries: messages.map((message) => ({message, span: () => undefined, mark})),
    syntaxProblems: errors.map(({code, line, message}) => ({
      code,
      message: message.replace(/^Line \d+: /, ''),
      ...rangeOfLine(lines, line),
    })),
  };
}
