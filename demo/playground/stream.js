import {AnswerReader, DEFAULT_LIMITS, JsonBlockReader, withReview} from './kit.js';

const CHUNK_MS = 25;
const MOST_CHUNKS = 300;
const SMALLEST_CHUNK = 16;

/** Yields `text` at a model's pace, and tells `onSent` how much of it is out. */
async function* chunksOf(text, onSent) {
  const size = Math.max(SMALLEST_CHUNK, Math.ceil(text.length / MOST_CHUNKS));
  for (let from = 0; from < text.length; from += size) {
    onSent(from + size);
    yield text.slice(from, from + size);
    await new Promise((resolve) => setTimeout(resolve, CHUNK_MS));
  }
}

/** The notation is compiled as the kit does on a server, where the tool results are. */
async function* compiled(chunks, data) {
  const ready = [];
  const onMessage = (message) => ready.push(message);
  const reader = new AnswerReader(withReview({data}), {
    onPart: ({messages = []}) => messages.forEach(onMessage),
    // JSON is left as it is written, for the preview's mode to judge.
    openJson: ({line}) => new JsonBlockReader(DEFAULT_LIMITS, {onMessage}, line),
  });
  for await (const chunk of chunks) {
    reader.push(chunk);
    yield ready.splice(0);
  }
  reader.end();
  reader.finish();
  yield ready;
}

/** What a page would receive while a model writes the text of a `Reading`. */
export function streamOf({text, notation, data}, onSent) {
  const chunks = chunksOf(notation ?? text, (count) => onSent(Math.min(count, text.length)));
  return notation ? compiled(chunks, data) : chunks;
}
