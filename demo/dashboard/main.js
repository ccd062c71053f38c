import {registerCatalog} from 'a2ui-surface';
import {extendedCatalog} from 'a2ui-surface/extended';
import {byId, element, formatBytes, log, showModel, sizeOf} from '../shared/page.js';
import './page.css';

registerCatalog(extendedCatalog);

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

function showCost(headers) {
  const calls = Number(headers.get('model-calls'));
  addToCounter('asked', 1);
  addToCounter('calls', calls);
  if (headers.get('layout-source') !== 'model') addToCounter('hits', 1);
  const title = calls ? 'A new layout' : 'Layout from the cache';
  say(title, `${calls} model ${calls === 1 ? 'call' : 'calls'}, and fresh values.`);
}

async function ask(question) {
  request?.abort();
  request = new AbortController();
  const {signal} = request;
  current = question;
  for (const button of questions) button.ariaPressed = button === question;
  say('Asking…', 'Waiting for the agent.');
  try {
    const response = await fetch(`ask/${question.value}`, {method: 'POST', signal});
    if (!response.ok) throw new Error(await response.text());
    const [body] = await Promise.all([
      response.clone().text(),
      provider.consume(response, {signal}),
    ]);
    showEvents(body);
    showCost(response.headers);
  } catch (error) {
    if (!signal.aborted) say('No answer', error.message);
  }
}

for (const button of questions) button.addEventListener('click', () => ask(button));
byId('again').addEventListener('click', () => ask(current));
ask(current);
showModel();
