// A model for `ai` that runs in this process, and whose stream a test can hold up or break.
import {jsonSchema} from 'ai';

const USAGE = {inputTokens: {}, outputTokens: {}};

export const ui = (statements) => `<a2ui>\n${statements}\n</a2ui>`;
export const callOf = (toolName, input = {}) => ({toolName, input});
export const endsWith = (finishReason) => ({finishReason});

/** A tool that gives `result(input)`, and lists its `inputs`. */
export function toolOf(result, more) {
  const inputs = [];
  const execute = (input, options) => {
    inputs.push(input);
    return result(input, options);
  };
  return {inputs, inputSchema: jsonSchema({type: 'object'}), execute, ...more};
}

async function* chunksOf(answer, callNumber) {
  let unified = 'stop';
  yield {type: 'text-start', id: 'text'};
  for (const [index, item] of [answer].flat().entries()) {
    if (typeof item === 'string') {
      for (const delta of item.match(/[^]{1,7}/g) ?? []) {
        yield {type: 'text-delta', id: 'text', delta};
      }
    } else if (item instanceof Error) {
      yield {type: 'error', error: item};
    } else if (item.toolName) {
      unified = 'tool-calls';
      const toolCallId = `call-${callNumber}-${index}`;
      yield {
        type: 'tool-call',
        toolCallId,
        toolName: item.toolName,
        input: JSON.stringify(item.input),
      };
    } else if (item.finishReason) {
      unified = item.finishReason;
    } else {
      await item;
    }
  }
  yield {type: 'text-end', id: 'text'};
  yield {type: 'finish', finishReason: {unified}, usage: USAGE};
}

/**
 * Gives `answers` in turn, and then the last again. Each is a list, or one of its items: text, a
 * `callOf`, an `endsWith`, an error to fail with, or a promise to wait for. `calls` has the options
 * of each call.
 */
export function scriptedModel(...answers) {
  const calls = [];
  return {
    specificationVersion: 'v3',
    provider: 'script',
    modelId: 'script',
    supportedUrls: {},
    calls,
    async doStream(options) {
      const answer = answers[calls.length] ?? answers.at(-1);
      calls.push(options);
      return {stream: ReadableStream.from(chunksOf(answer, calls.length))};
    },
  };
}

/** All that the model was sent in one call, but for the system prompt. */
export const promptOf = ({prompt}) => JSON.stringify(prompt.slice(1));
