import {join} from 'node:path';
import {runCommand} from './lib/command.js';
import {fromRoot} from './lib/contenders.js';
import {machineIsQuiet} from './lib/quiet.js';
import {openUi, ours} from './turn/contenders.js';
import {replyTo, REQUESTS} from './turn/corpus.js';
import {Replay} from './turn/replay.js';
import {render} from './turn/report.js';
import {serveTurn} from './turn/server.js';

const usage = `Usage: npm run bench:turn -- [options]

Replays model-written replies into Chromium, one at a time and at a model's pace.

  --only TEXT|TEXT   Only the requests whose id holds one of the texts.
  --replies FOLDER   Holds notation/ID.txt and openui/ID.txt. By default, corpus/replies.
  --script FILE      Another a2ui-full.js.
  --json FILE        Also write the figures of each reply there.`;

/** The times that a fresh page sees. */
async function timesOf(browser, contender, turn) {
  const server = await serveTurn(contender, turn);
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    await page.goto(`${server.origin}/page/turn.html`);
    await machineIsQuiet();
    const {ask, data} = turn;
    return await page.evaluate((request) => globalThis.runTurn(request), {ask, data});
  } finally {
    await context.close();
    server.close();
  }
}

async function measure({browser}, contender, request, reply) {
  const replay = new Replay(reply, contender.opening);
  const turn = {...request, reply, replay, modelCalls: 0};
  const tokens = replay.tokenCount;
  try {
    const times = await timesOf(browser, contender, turn);
    const isValid = Boolean(times.firstContent) && contender.isValid(turn);
    return {tokens, isValid, ...(isValid && replay.figuresOf(times))};
  } catch (error) {
    return {tokens, error: error.message};
  }
}

async function start({script, replies}) {
  const contenders = [ours(script)];
  const replyOf = ({folder}, request) => replyTo(request, join(replies, folder));
  const hasReplies = (folder) => REQUESTS.some((request) => replyOf({folder}, request));
  if (!hasReplies('notation')) throw new Error(`${join(replies, 'notation')} has no replies.`);
  if (hasReplies('openui')) contenders.push(await openUi());
  return {
    async measureLine(lab, request) {
      const results = {};
      for (const contender of contenders) {
        const reply = replyOf(contender, request);
        if (reply) results[contender.name] = await measure(lab, contender, request, reply);
      }
      return {title: request.title, isShared: request.isShared, results};
    },
    render: (lines) => render(contenders, lines),
  };
}

const options = {replies: {type: 'string', default: fromRoot('corpus/replies')}};
await runCommand({usage, options, lines: REQUESTS, start});
