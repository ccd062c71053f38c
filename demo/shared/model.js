// The model behind the demo agents: a provider's if the environment names one, or else a script.
import {createOpenAICompatible} from '@ai-sdk/openai-compatible';
import {simulateReadableStream} from 'ai';

const FINISH = {finishReason: {unified: 'stop'}, usage: {inputTokens: {}, outputTokens: {}}};

/** A model for the `ai` package that answers with `script({system, request})`. */
function standIn(script) {
  const answerTo = (prompt) =>
    script({system: prompt[0].content, request: prompt.at(-1).content[0].text});
  return {
    specificationVersion: 'v3',
    provider: 'script',
    modelId: 'stand-in',
    supportedUrls: {},
    async doGenerate({prompt}) {
      return {content: [{type: 'text', text: answerTo(prompt)}], warnings: [], ...FINISH};
    },
    async doStream({prompt}) {
      const pieces = answerTo(prompt).match(/[^]{1,12}/g);
      const chunks = [
        {type: 'text-start', id: 'text'},
        ...pieces.map((delta) => ({type: 'text-delta', id: 'text', delta})),
        {type: 'text-end', id: 'text'},
        {type: 'finish', ...FINISH},
      ];
      return {stream: simulateReadableStream({chunks, chunkDelayInMs: 10})};
    },
  };
}

/** Gives the model, and a route that tells the page which one it is. */
export function chooseModel(script) {
  const {A2UI_MODEL_URL: baseURL, A2UI_MODEL_KEY: apiKey, A2UI_MODEL: name} = process.env;
  const wantsProvider = baseURL || apiKey || name;
  const isComplete = baseURL && name;
  if (wantsProvider && !isComplete) {
    throw new Error(
      'To use a model, set A2UI_MODEL_URL and A2UI_MODEL, and A2UI_MODEL_KEY if it needs a key.',
    );
  }
  return {
    model: name
      ? createOpenAICompatible({name: 'provider', baseURL, apiKey})(name)
      : standIn(script),
    describeModel: (request, response) => response.json({name}),
  };
}

export const block = (surfaceId, statements) =>
  `<a2ui>\nsurface("${surfaceId}")\n${statements}\n</a2ui>`;
