// A model that is asked for what is missing from a block may go on from the cut, or start afresh.
const OPENING_TAG = /<a2ui(?:-json)?[\s>]/i;
const CLOSING_TAG = /<\/a2ui/i;
const TARGETS = /^[$\w/]+(?= *=(?!=))/gm;
const STATEMENT_START = /^\s*(?:\$\/[\w/]* *=|\w+ *= *[A-Z]\w*\()/;
const CLOSED_STRINGS = /^(?:[^"]|"(?:\\.|[^"\\])*")*/;
/** A closing tag, a path, a call of a component, brackets that close, or a key of JSON. */
const TRACE_OF_BLOCK = /<\/a2ui|\$\/\w|\b[A-Z]\w*\(["[$]|["\])][\])}][\])},]|"\w+" *: *["[{]/;

/** Whether `text` has a piece of a block in it, and so is no words for a person. */
export function hasTraceOfBlock(text: string): boolean {
  return TRACE_OF_BLOCK.test(text);
}

/** The block in which `answer` ends, from its tag on. */
export function openBlockOf(answer: string): string | undefined {
  const lastTag = [...answer.matchAll(/<(\/?)a2ui/gi)].at(-1);
  return lastTag && !lastTag[1] ? answer.slice(lastTag.index) : undefined;
}

/** The string in which `block` ends, with its quote, or `''`. */
function openStringOf(block: string): string {
  return block.slice(block.lastIndexOf('\n') + 1).replace(CLOSED_STRINGS, '');
}

/** What `reply` adds to a block that was cut off, if it goes on from the cut. */
export function continuationOf(block: string, reply: string): string | undefined {
  const [inBlock] = reply.split(CLOSING_TAG, 1);
  const [firstLine] = reply.trimStart().split('\n', 1);
  if (inBlock === reply && !hasTraceOfBlock(firstLine)) return undefined;
  if (OPENING_TAG.test(inBlock) || inBlock.includes('```')) return undefined;
  const written = new Set(block.replace(OPENING_TAG, '').match(TARGETS));
  if (inBlock.match(TARGETS)?.some((target) => written.has(target))) return undefined;

  const openString = openStringOf(block);
  if (openString && STATEMENT_START.test(reply)) return undefined;
  // It may go back to the start of the call or the string in which it was cut.
  const repeated = openString.length > 1 ? firstLine.indexOf(openString) : -1;
  const overlap = firstLine.slice(0, repeated + openString.length);
  return repeated >= 0 && block.endsWith(overlap) ? reply.trimStart().slice(overlap.length) : reply;
}
