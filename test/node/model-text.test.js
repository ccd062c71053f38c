import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {builtInCatalogs} from '../../src/agent/validation/client-mirror.ts';
import {isError} from '../../src/agent/validation/finding.ts';
import {validateReply} from '../../src/cli/validate-reply.ts';
import {EngineCore} from '../../src/engine/core.ts';
import {allVersions} from '../../src/engine/versions/all.ts';
import {readModelOutput} from '../../src/entries/notation.ts';
import {IncomingStream} from '../../src/transports/incoming-stream.ts';
import {deleteSurface, record, surfaceOf} from '../support/messages.js';

const messages = surfaceOf([record('Text', 'root', {text: 'Hello'})], {a: 1});
const json = JSON.stringify(messages, undefined, 1);
const tagged = (body) => `Here. <a2ui-json>${body}</a2ui-json> Done.`;
const fenced = (value) => `Here.\n\`\`\`json\n${JSON.stringify(value)}\n\`\`\`\nDone.`;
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
    'tags in upper case': 'Here.\n<A2UI>\nroot = Text("Hello")\n</A2UI>\nDone.',
    'JSON tags in upper case': tagged(json).replaceAll('a2ui-json', 'A2UI-JSON'),
    'JSX that is named like the tag': 'Write <A2UI messages={list} /> there.',
    'a table of routes': fenced([{id: 'root', component: 'App', children: [{path: '/'}]}]),
    'a ticket': fenced({id: 'T-1', component: 'Button', status: 'open'}),
    'a call of another API': fenced({method: 'create_surface', degree: 3}),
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

describe('the kit, a page and the command name the same cause', () => {
  const records = [record('Column', 'root', {children: ['t']}), record('Text', 't', {text: 'Hi'})];
  const cut = (source) => [`Here.\n<a2ui>\n${source}`, /was cut off/];
  for (const [name, [answer, cause]] of Object.entries({
    'bare records': [fenced(records), /envelope is missing: a component goes in/],
    'bare records with the root last': [fenced(records.toReversed()), /envelope is missing/],
    'a kind as a value': [fenced({type: 'createSurface', surfaceId: 's'}), /the kind is a key/],
    'snake case': [fenced({create_surface: {surface_id: 's'}}), /did you mean "createSurface"/],
    'a cut in a name': cut('root = Column([Text("Hi"), Button("Go", Event'),
    'a cut in a string': cut('root = Column([Text("Hi"), more])\nother = Text("Go'),
    'a cut after the tag': cut(''),
    'a fault in a whole block with no end': ['<a2ui>\nroot = Bagde("x")', /did you mean "Badge"/],
  })) {
    it(`for ${name}`, async () => {
      const {parts, errors} = readModelOutput(answer);
      assert.ok(!parts.some((part) => part.messages));
      const page = await consume(letters(answer));
      const lists = [errors, validateReply(answer).findings.filter(isError)];
      for (const said of [page.errors, ...lists.map((list) => list.map(({message}) => message))]) {
        assert.equal(said.length, page.errors.length);
        assert.ok(said.length);
        for (const message of said) assert.match(message, cause);
      }
    });
  }
});

describe('the command has the verdict of a strict page', () => {
  const wrappings = [
    (body) => `\n\n${body}`,
    (body) => `Here.\n\`\`\`json\n${body}\n\`\`\``,
    (body) => `Here.\n<a2ui-json>\n${body}\n</a2ui-json>`,
  ];
  const lines = (list) => list.map((message) => JSON.stringify(message)).join('\n');
  const button = (props) =>
    lines(surfaceOf([record('Button', 'root', {child: {text: 'Go'}, action: 'go', ...props})]));
  for (const [name, body, line, severity, words] of [
    ['slips that have a repair', button(), 4, 'error', /the agent kit repair this\.$/],
    ['a fault that has none', button({action: 7}), 4, 'error', /(?<!repair this\.)$/],
    ['a surface with no records', lines(messages.slice(0, 1)), 3, 'error', /nothing shows/],
    ['a trailing comma', lines(messages).replace('"Hello"', '"Hello",'), 4, 'warning', /^Mended/],
    ['a broken line', lines(messages).replace('"Hello"', '"Hello", ...'), 4, 'error', /on line 4/],
  ]) {
    it(`on ${name}, whatever is around the JSON`, async () => {
      const [bare, ...wrapped] = wrappings.map((wrap) => validateReply(wrap(body)).findings);
      assert.deepEqual(wrapped, [bare, bare]);
      const last = bare.at(-1);
      assert.deepEqual([last.line, last.severity], [line, severity]);
      assert.match(last.message, words);
      for (const wrap of wrappings) {
        const {errors} = await consume(new Response(wrap(body)));
        assert.equal(errors.length > 0, severity === 'error');
      }
    });
  }

  it('on a trailing comma in what is served as JSON', () => {
    const errorsIn = (options) => validateReply(withComma, options).findings.filter(isError);
    assert.deepEqual(errorsIn({}), []);
    assert.match(errorsIn({isLabelledJson: true})[0].message, /not valid JSON/);
  });

  it('on a surface that is deleted before it has records', () => {
    const {findings} = validateReply(lines([messages[0], deleteSurface()]));
    assert.deepEqual(findings.filter(isError), []);
  });
});

it('a block of JSON that is cut off anywhere leaves its content or a fallback', async () => {
  const answer = tagged(JSON.stringify(messages));
  for (let end = answer.indexOf('['); end < answer.indexOf('</'); end++) {
    const core = new EngineCore({catalogs: builtInCatalogs()}, allVersions);
    const receiver = Object.assign(new EventTarget(), {core});
    await new IncomingStream(receiver, {}).consume(new Response(answer.slice(0, end)));
    const [surface] = core.surfaces.values();
    const {fallbacks} = core;
    assert.ok(
      surface ? surface.root || fallbacks.standsInFor(surface) : fallbacks.absentIds.size,
      end,
    );
  }
});

it('process names raw model text as the cause, once', () => {
  for (const answer of ['<a2ui>\nroot = "Hi"\n</a2ui>', tagged(`\n${json}\n`), fenced(messages)]) {
    const errors = new EngineCore({catalogs: builtInCatalogs()}, allVersions).process(answer);
    assert.equal(errors.length, 1);
    assert.match(errors[0].message, /raw text.*consume\(\)/);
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
