// The model behind the demo agents: a provider's if the environment names one, or else a script.
import {createOpenAICompatible} from '@ai-sdk/openai-compatible';

/** A model for the `ai` package that answers with `script({system, request})`. */
function standIn(script) {
  return {
    specificationVersion: 'v3',
    provider: 'script',
    modelId: 'stand-in',
    supportedUrls: {},
    async doGenerate({prompt}) {
      const text = script({system: prompt[0].content, request: prompt.at(-1).content[0].text});
      return {
        content: [{type: 'text', text}],
        finishReason: {unified: 'stop'},
        usage: {inputTokens: {}, outputTokens: {}},
        warnings: [],
      };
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

export const block = (messages) => `<a2ui-json>${JSON.stringify(messages)}</a2ui-json>`;
