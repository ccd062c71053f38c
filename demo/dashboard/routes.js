import {AsyncLocalStorage} from 'node:async_hooks';
import {wrapLanguageModel} from 'ai';
import {deleteSurface, extendedCatalog, LayoutCache} from 'a2ui-surface/agent';
import express from 'express';
import {chooseModel} from '../shared/model.js';
import {QUESTIONS} from './fund.js';
import {script} from './script.js';

/** The cost of the request that is being answered. */
const requestCost = new AsyncLocalStorage();

/** A call that fails, and each retry of it, is a call too, so they are counted at the model. */
function counted(model) {
  const middleware = {
    specificationVersion: 'v3',
    wrapGenerate({doGenerate}) {
      requestCost.getStore().modelCalls++;
      return doGenerate();
    },
  };
  return wrapLanguageModel({model, middleware});
}

export function createRoutes() {
  const {model, describeModel} = chooseModel(script);
  const layouts = new LayoutCache({
    model: counted(model),
    system: 'The surface "stat" is one StatCard. The surface "chart" is one Chart in a Card.',
  });

  async function ask(request, response) {
    const question = QUESTIONS.get(request.params.question);
    if (!question) return response.status(404).type('text').send('There is no such question.');
    const cost = {modelCalls: 0};
    const {messages, source} = await requestCost
      .run(cost, () => layouts.answer({...question, catalog: extendedCatalog}))
      .catch((error) => {
        console.error(error);
        return {messages: []};
      });
    response.set('model-calls', cost.modelCalls);
    if (!messages.length) {
      return response.status(502).type('text').send('The model gave no usable layout. Ask again.');
    }
    response.set({
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'layout-source': source,
    });
    // Both surfaces are created first, so that each has its place before either is filled.
    const isCreation = (message) => 'createSurface' in message;
    const interleaved = messages.toSorted((a, b) => isCreation(b) - isCreation(a));
    // The page may still show the last answer under the same ids.
    for (const message of [deleteSurface('stat'), deleteSurface('chart'), ...interleaved]) {
      response.write(`data: ${JSON.stringify(message)}\n\n`);
    }
    return response.end();
  }

  return express.Router().get('/model', describeModel).post('/ask/:question', ask);
}
