// What the tests of the AG-UI transport share.
import {A2UIMiddleware} from '@ag-ui/a2ui-middleware';
import {AbstractAgent} from '@ag-ui/client';
import {build} from 'esbuild';
import express from 'express';
import {from} from 'rxjs';
import {setTransport} from './live.js';

export const sse = (event) => `data: ${JSON.stringify(event)}\n\n`;

export const words = (messageId, ...deltas) => [
  {type: 'TEXT_MESSAGE_START', messageId, role: 'assistant'},
  ...deltas.map((delta) => ({type: 'TEXT_MESSAGE_CONTENT', messageId, delta})),
  {type: 'TEXT_MESSAGE_END', messageId},
];

export const toolCall = (toolCallId, toolCallName, args) => [
  {type: 'TOOL_CALL_START', toolCallId, toolCallName},
  {type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify(args)},
  {type: 'TOOL_CALL_END', toolCallId},
];

export const interruptedBy = (...interrupts) => ({
  type: 'RUN_FINISHED',
  outcome: {type: 'interrupt', interrupts},
});

/**
 * Runs `script(input)`, which gives events, behind the real middleware. Fills `inputs`. A run that
 * the script does not end finishes as a success.
 */
export function behindMiddleware(script, inputs, config) {
  async function* wholeRun(input) {
    const ids = {threadId: input.threadId, runId: input.runId};
    yield {type: 'RUN_STARTED', ...ids};
    for await (const event of script(input)) {
      yield event.type === 'RUN_FINISHED' ? {...event, ...ids} : event;
      if (event.type.startsWith('RUN_')) return;
    }
    yield {type: 'RUN_FINISHED', ...ids};
  }
  class Scripted extends AbstractAgent {
    run(input) {
      inputs.push(input);
      return from(wholeRun(input));
    }
  }
  return express().post('/run', express.json(), (request, response) => {
    response.type('text/event-stream');
    new A2UIMiddleware({injectA2UITool: true, ...config})
      .run(request.body, new Scripted())
      .subscribe({next: (event) => response.write(sse(event)), complete: () => response.end()});
  });
}

export const connectByUrl = (page) => setTransport(page, 'agUi', '/run');

let clientBundle;

async function connectByClient(page) {
  clientBundle ??= await build({
    stdin: {contents: 'export {HttpAgent} from "@ag-ui/client"', resolveDir: import.meta.dirname},
    bundle: true,
    write: false,
    globalName: 'AgUi',
  });
  await page.addScriptTag({content: clientBundle.outputFiles[0].text});
  await page.locator('a2ui-chat').evaluate((chat) => {
    chat.transport = A2UI.agUi(new window.AgUi.HttpAgent({url: '/run'}));
  });
}

export const CONNECTIONS = [
  ['a URL', connectByUrl],
  ['an agent from @ag-ui/client', connectByClient],
];
