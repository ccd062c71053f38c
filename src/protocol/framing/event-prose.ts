import {getOwn} from '../../util/json.js';
import {surfaceIdOf} from '../envelope.js';
import type {Limits} from '../limits.js';
import {parseJson} from './parse-json.js';
import {unwrap} from './read-input.js';
import type {EventProse, Framing, StreamHandlers} from './stream-decoder.js';

/** An event of another name, such as `status` or `thinking`, is no part of the answer. */
const PROSE_EVENT = /^(message|text|token|delta|chunk|content)?$/;
const OPENS_JSON = /^[\s[]*[{\]]/;
const BLOCK_TAG = /<\/?a2ui/g;
const TAG_LENGTH = '</a2ui'.length;

function holdsMessages(data: string): boolean {
  const value = parseJson(data);
  return getOwn(value, 'text') !== undefined || unwrap(value).some(surfaceIdOf);
}

/** Reads events whose data is a model's text, cut anywhere, as it is or as JSON strings. */
export function readProse(
  limits: Limits,
  {onMessage, onText}: StreamHandlers,
  readText: Framing,
): EventProse {
  const reader = readText(limits, {onMessage, onText});
  /** The first piece decides, since a later one may be a quotation. */
  let isQuoted: boolean | undefined;
  let isInBlock = false;
  let recent = '';

  /** Once there is prose, a piece of it may look like JSON, as "[1]" does. */
  function isProse(data: string): boolean {
    if (isQuoted === undefined) return data.trim() !== '' && !OPENS_JSON.test(data);
    return isInBlock || !holdsMessages(data);
  }

  return {
    get hasStarted() {
      return isQuoted !== undefined;
    },
    take(name, data) {
      if (!PROSE_EVENT.test(name) || !isProse(data)) return false;
      const parsed = parseJson(data);
      const isString = typeof parsed === 'string' && data.trimStart().startsWith('"');
      isQuoted ??= isString;
      const text = isQuoted && isString ? parsed : data;
      // A tag may have started in the piece before.
      recent = recent.slice(-TAG_LENGTH) + text;
      const tag = recent.match(BLOCK_TAG)?.at(-1);
      if (tag) isInBlock = !tag.includes('/');
      reader.push(text);
      return true;
    },
    end: () => reader.end(),
  };
}
