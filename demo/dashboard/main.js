import {registerCatalog} from 'a2ui-surface';
import {extendedCatalog} from 'a2ui-surface/extended';
import {byId, element, formatBytes, log, showModel, sizeOf} from '../shared/page.js';
import './page.css';

registerCatalog(extendedCatalog);

const SURFACES = ['stat', 'chart'];
/** By the source of the layout. */
const TITLES = {
  model: 'A new layout',
  cache: 'Layout from the cache',
  shared: 'Layout shared with another request',
};

const provider = document.querySelector('a2ui-provider');
const questions = [...byId('questions').children];
let [current] = questions;
let request;

function addToCounter(id, amount) {
  const counter = byId(id);
  counter.textContent = Number(counter.textContent) + amount;
}
const say = (title, text) => byId('status').replaceChildren(element('b', '', title), text);

function showEvents(body) {
  byId('log').replaceChildren();
  for (const [, json] of body.matchAll(/^data: (.*)/gm)) {
    const message = JSON.parse(json);
    const [kind, {surfaceId}] = Object.entries(message).find(([key]) => key !== 'version');
    log(`${surfaceId} · ${kind}`, formatBytes(sizeOf(json)), message);
  }
}

const callsOf = ({headers}) => Number(headers.get('model-calls'));

function countCost(response) {
  addToCounter('calls', callsOf(response));
  if (response.headers.get('layout-source') === 'cache') addToCounter('hits', 1);
}

function showCost(response) {
  const calls = callsOf(response);
  const title = TITLES[response.headers.get('layout-source')];
  say(title, `${calls} model ${calls === 1 ? 'call' : 'calls'}, and fresh values.`);
}

function clearAnswer() {
  provider.process(SURFACES.map((surfaceId) => ({version: 'v0.9.1', deleteSurface: {surfaceId}})));
  byId('log').replaceChildren();
}

async function showAnswer(response, signal) {
  if (!response.ok) throw new Error(await response.text());
  const [body] = await Promise.all([response.clone().text(), provider.consume(response, {signal})]);
  if (signal.aborted) return;
  showEvents(body);
  showCost(response);
}

async function ask(question) {
  request?.abort();
  request = new AbortController();
  const {signal} = request;
  if (question !== current) clearAnswer();
  current = question;
  for (const button of questions) button.ariaPressed = button === question;
  say('Asking…', 'Waiting for the agent.');
  try {
    // A question that gives way to the next is not cut off, since its model calls still count.
    const response = await fetch(`ask/${question.value}`, {method: 'POST'});
    countCost(response);
    if (!signal.aborted) await showAnswer(response, signal);
  } catch (error) {
    if (signal.aborted) return;
    clearAnswer();
    const isNetworkFault = error instanceof TypeError;
    say('No answer', isNetworkFault ? 'The agent cannot be reached. Ask again.' : error.message);
  } finally {
    addToCounter('asked', 1);
  }
}

for (const button of questions) button.addEventListener('click', () => ask(button));
byId('again').addEventListener('click', () => ask(current));
ask(current);
showModel();
