import assert from 'node:assert/strict';
import {headlessBasicCatalog} from '../../catalogs/basic/headless.ts';
import {headlessExtendedCatalog} from '../../catalogs/extended/headless.ts';
import {messagesOf} from '../../src/agent/parts.ts';
import {withReview} from '../../src/agent/read-output.ts';
import {builtInCatalogs} from '../../src/agent/validation/client-mirror.ts';
import {EngineCore} from '../../src/engine/core.ts';
import {allVersions} from '../../src/engine/versions/all.ts';
import {AnswerReader} from '../../src/notation/answer-reader.ts';

export const basic = headlessBasicCatalog;
export const extended = headlessExtendedCatalog;

export const block = (source) => `<a2ui>\n${source}\n</a2ui>`;

export function chunksOf(text, size) {
  const count = Math.ceil(text.length / size);
  return Array.from({length: count}, (_, index) => text.slice(index * size, (index + 1) * size));
}

/** A strict client, which fails the test at a message that it refuses or that leaves a gap. */
export class StrictClient {
  constructor(sent = []) {
    this.core = new EngineCore({catalogs: builtInCatalogs()}, allVersions);
    this.take(sent);
  }

  take(messages) {
    for (const message of messages) {
      assert.deepEqual(this.core.process(message), []);
      for (const {records} of this.core.surfaces.values()) {
        const ids = records.plans().flatMap(({edges}) => edges.flatMap((edge) => edge.ids));
        assert.deepEqual(
          ids.filter((id) => !records.get(id)),
          [],
          'children that are missing',
        );
      }
    }
  }

  /** By surface id, the records that can be reached from the root, and the data. */
  get surfaces() {
    const entries = [...this.core.surfaces].map(([surfaceId, {records, data}]) => {
      const ids = new Set(records.get('root') ? ['root'] : []);
      for (const id of ids) {
        for (const edge of records.get(id).edges) edge.ids.forEach((child) => ids.add(child));
      }
      const reached = Object.fromEntries([...ids].map((id) => [id, records.get(id).source]));
      return [surfaceId, JSON.parse(JSON.stringify({records: reached, data: data.value}))];
    });
    return Object.fromEntries(entries);
  }

  /** The newest surface, with its records also as a list. */
  get shown() {
    const {records = {}, data} = Object.values(this.surfaces).at(-1) ?? {};
    return {records, data, list: Object.values(records)};
  }
}

/** A reader with a client that takes all that it sends. */
export class Session {
  /** Each list of messages that has gone out. */
  batches = [];
  text = '';

  constructor(options = {}) {
    this.reader = new AnswerReader(withReview(options));
    this.client = new StrictClient(options.sent);
  }

  #take(parts) {
    for (const part of parts) {
      if (part.messages) this.batches.push(part.messages);
      else this.text += part.text;
    }
    this.client.take(messagesOf(parts));
    return this;
  }

  push(text, chunkSize = text.length) {
    for (const chunk of chunksOf(text, chunkSize)) this.#take(this.reader.push(chunk));
    return this;
  }

  end(options) {
    return this.#take(this.reader.end(options));
  }

  correct(text) {
    return this.#take(this.reader.correct(text));
  }

  finish() {
    return this.#take(this.reader.finish());
  }

  withdraw() {
    return this.#take(this.reader.withdraw());
  }

  get shown() {
    return this.client.shown;
  }
}

export const read = (source, options = {}) => AnswerReader.read(block(source), withReview(options));

/** The surface that some statements make, which must have no fault. */
export function compile(source, options = {}) {
  const {faults, messages, repairs} = read(source, options);
  assert.deepEqual(faults, []);
  const client = new StrictClient(options.sent);
  client.take(messages);
  return {...client.shown, messages, repairs};
}

/** The root's record, without its id. */
export function rootOf(source, options) {
  const {id, ...record} = compile(source, options).records.root;
  return record;
}

export const faultsOf = (source, options) =>
  read(source, options).faults.map(({line, message}) => `${line - 1}: ${message}`);
