// A link holds a document in its fragment, which no server gets: a title and two texts, and never
// a setting. The prefix holds the version of the format.
const PREFIX = '#doc1=';
const FORMAT = 'deflate-raw';
const MOST_BYTES = 2_000_000;
const LONGEST_TITLE = 80;
const TOO_LARGE = 'A link holds at most 2 MB of text.';

export const isLink = (hash) => hash.startsWith(PREFIX);

export async function linkTo({title, text, results}) {
  const json = new Blob([JSON.stringify({title, text, results})]);
  if (json.size > MOST_BYTES) throw new RangeError(TOO_LARGE);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream(FORMAT)),
  ).bytes();
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const safe = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(PREFIX + safe, location.href).href;
}

/** A short link can unpack to a huge text. */
function sizeLimit() {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError(TOO_LARGE);
      controller.enqueue(chunk);
    },
  });
}

async function unpack(hash) {
  const binary = atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream(FORMAT))
    .pipeThrough(sizeLimit())
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) json += read.value;
  return JSON.parse(json);
}

/** Rejects with the reason if the link is broken. */
export async function readLink(hash) {
  const held = await unpack(hash).catch((error) => {
    if (error.message === TOO_LARGE) throw error;
  });
  const {title, text, results} = held ?? {};
  if (![title, text, results].every((each) => typeof each === 'string')) {
    throw new Error('It is damaged, or was cut off when it was copied.');
  }
  return {title: title.trim().slice(0, LONGEST_TITLE) || 'Untitled', text, results};
}
