import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {builtInCatalogs} from '../../src/agent/validation/client-mirror.ts';
import {EngineCore} from '../../src/engine/core.ts';
import {allVersions} from '../../src/engine/versions/all.ts';
import {readModelOutput} from '../../src/entries/notation.ts';
import {IncomingStream} from '../../src/transports/incoming-stream.ts';
import {record, surfaceOf} from '../support/messages.js';

const messages = surfaceOf([record('Text', 'root', {text: 'Hello'})], {a: 1});
const json = JSON.stringify(messages, undefined, 1);
const tagged = (body) => `Here. <a2ui-json>${body}</a2ui-json> Done.`;
const withComma = json.replace('"Hello"', '"Hello",');

async function* letters(text) {
  yield* text;
}

async function read(start) {
  const core = new EngineCore({catalogs: builtInCatalogs()}, allVersions);
  const receiver = Object.assign(new EventTarget(), {core});
  const page = {prose: '', errors: []};
  core.subscribe({onError: ({message}) => page.errors.push(message)});
  receiver.addEventListener('a2ui-text', ({detail}) => {
    page.prose += detail.text;
  });
  await start(new IncomingStream(receiver, {}));
  return {...page, shown: [...core.surfaces.values()][0]?.root?.record.text};
}

const consume = (source) => read((stream) => stream.consume(source));
const load = (text) =>
  read((stream) =>
    stream.load('/ui', Promise.resolve(new Response(text)), new AbortController().signal),
  );

describe('a page reads what the kit reads', () => {
  const answers = {
    'prose alone': 'Sure, which order?',
    'prose that starts with a tag': '<b>Which</b> order?',
    'prose around a block': tagged(json),
    'a fence': `Here.\n\`\`\`json\n${json}\n\`\`\`\nDone.`,
    'a fence after words': `Here: \`\`\`json\n${json}\n  \`\`\`\nDone.`,
    'a trailing comma': tagged(withComma),
    'a trailing comma without tags': withComma,
    'single quotes': tagged(json.replaceAll('"', "'")),
    'a comment': tagged(json.replace('"Hello"', '"Hello" // the greeting')),
    'a comment between messages': tagged(json.replace('\n },', '\n }, // next')),
    'a missing comma': tagged(json.replace('"Text",', '"Text"')),
    'the notation': 'Here.\n<a2ui>root = Text("Hello")</a2ui>',
  };
  for (const [name, answer] of Object.entries(answers)) {
    it(`in ${name}`, async () => {
      const {parts, errors} = readModelOutput(answer);
      assert.deepEqual(errors, []);
      const prose = parts.flatMap(({text}) => text ?? []).join('\n\n');
      const shown = parts.some((part) => part.messages) ? 'Hello' : undefined;
      for (const source of [new Response(answer), letters(answer)]) {
        const page = await consume(source);
        assert.deepEqual([page.prose, page.errors], [prose, []]);
        assert.equal(page.shown, shown);
      }
    });
  }

  for (const [name, answer] of Object.entries({
    'a block that is cut off': tagged(json.slice(0, -30)),
    'a block with an ellipsis': tagged(json.replace('"Hello"', '"Hello", ...')),
    'an empty block': tagged(' '),
  })) {
    it(`and both refuse ${name}`, async () => {
      assert.equal(readModelOutput(answer).errors.length, 1);
      assert.equal((await consume(new Response(answer))).errors.length, 1);
    });
  }
});

describe('what is no answer of a model stays an error', () => {
  for (const page of ['\n<!DOCTYPE html><title>502</title>', '<html><h1>Sign in', '<h1>No']) {
    it(`such as ${JSON.stringify(page)}`, async () => {
      const {prose, errors} = await consume(letters(page));
      assert.equal(prose, '');
      assert.match(errors.join(), /^The response is a web page/);
    });
  }

  for (const body of ['Internal error', withComma]) {
    it(`such as ${JSON.stringify(body.slice(0, 14))} that is served as JSON`, async () => {
      const headers = {'content-type': 'application/json'};
      const {prose, errors} = await consume(new Response(body, {headers}));
      assert.equal(prose, '');
      assert.match(errors[0], /not (valid )?JSON/);
    });
  }

  it('such as prose alone from "src", where prose around a block is passed on', async () => {
    assert.match((await load('Not found')).errors.join(), /Line 1 is not JSON/);
    assert.deepEqual(await load(tagged(json)), {
      prose: 'Here.\n\nDone.',
      errors: [],
      shown: 'Hello',
    });
  });
});
