import {basicCatalog, defineCatalog, Engine} from 'a2ui-surface';
import {a2a} from 'a2ui-surface/a2a';
import 'a2ui-surface/chat';
import {A2uiFileUpload} from 'a2ui-surface/extended';
import {byId, element, log, showModel} from '../shared/page.js';
import './page.css';
import schema from './returns-catalog.json';
import {keep, recall} from './session.js';
import {countingFetch} from './traffic.js';

const storeCatalog = defineCatalog({
  schema,
  extends: basicCatalog,
  elements: {PhotoUpload: A2uiFileUpload},
});
const PHOTO_LINK = 'https://photos.example/cover.jpg';

const CLIENTS = {
  store: {
    catalogs: [storeCatalog, basicCatalog],
    replies: [],
    explanation: 'The store’s own catalog adds PhotoUpload, so one form collects everything.',
  },
  basic: {
    catalogs: [basicCatalog],
    replies: [PHOTO_LINK, 'No photo', 'Cancel'],
    explanation: 'The basic catalog has no file input, so the photo takes another turn.',
  },
  text: {
    catalogs: [],
    replies: ['1042', 'BBS-1042', 'It is damaged', PHOTO_LINK, 'No photo', 'Cancel'],
    explanation: 'The client sends no capabilities, so the agent asks one question at a time.',
  },
};
const INJECTIONS = {
  strict:
    'The client rejects the whole message and reports it, and the agent sends the form again. Nothing runs.',
  lenient: 'The client shows an inert placeholder, and the rest of the form works. Nothing runs.',
};

async function upload(file, {signal}) {
  const response = await fetch('photos', {method: 'POST', body: file, signal});
  if (!response.ok) throw new Error('The store did not take the photo.');
  return {...(await response.json()), name: file.name};
}

/** The agent would mend the form at once, and the placeholder would never be seen. */
const withoutErrorReports = (transport) => ({
  // The chat stores the session, in order to go on with it after a reload.
  get session() {
    return transport.session;
  },
  set session(session) {
    transport.session = session;
  },
  async send(turn, inbox) {
    const isReport = turn.replies.some((reply) => 'error' in reply);
    if (!isReport) await transport.send(turn, inbox);
  },
});

function replyButton(chat, reply) {
  const button = element('button', '', reply === PHOTO_LINK ? 'A link to a photo' : reply);
  button.addEventListener('click', () => chat.send(reply));
  return button;
}

/** A client that shows only text has nothing to inject into. */
function readSettings() {
  const {client, injection} = byId('settings').elements;
  const isTextOnly = CLIENTS[client.value].catalogs.length === 0;
  return {client: client.value, injection: isTextOnly ? 'off' : injection.value};
}

/** The agent gives each customer a number, and says it when it opens the case. */
function showCaseNumber(chat) {
  const words = chat.save().messages.filter(({role, text}) => role === 'agent' && text);
  const openings = words.map(({text}) => /^I have opened case (CASE-\d+)/.exec(text));
  const caseId = openings.findLast(Boolean)?.[1];
  chat.querySelector('#case').textContent = caseId ? `Case ${caseId}` : '';
}

function createChat({client, injection}, signal) {
  const {catalogs, replies} = CLIENTS[client];
  const lenient = injection === 'lenient';
  const transport = a2a(injection === 'off' ? 'agent' : 'tampered-agent', {
    fetch: countingFetch(signal),
    signal,
  });
  const chat = document.importNode(byId('chat').content, true).firstElementChild;
  Object.assign(chat, {
    engine: new Engine({catalogs, lenient}),
    textOnly: catalogs.length === 0,
    upload,
    transport: lenient ? withoutErrorReports(transport) : transport,
  });
  chat.addEventListener('a2ui-error', (event) => {
    event.preventDefault();
    if (!signal.aborted) log(event.detail.message, 'in the client', event.detail, 'fault');
  });
  chat.addEventListener('a2ui-turn-end', () => showCaseNumber(chat));
  chat.querySelector('.chips').append(...replies.map((reply) => replyButton(chat, reply)));
  return chat;
}

/** Aborted when the next conversation starts. */
let conversation;

/** Goes on with the conversation that the chat has kept, or starts one. */
async function open() {
  conversation = new AbortController();
  const {signal} = conversation;
  const settings = readSettings();
  const {catalogs, explanation} = CLIENTS[settings.client];
  keep('settings', settings);
  byId('injections').disabled = catalogs.length === 0;
  byId('explanation').textContent = INJECTIONS[settings.injection] ?? explanation;

  const chat = createChat(settings, signal);
  byId('desk').replaceChildren(chat);
  await chat.updateComplete;
  if (signal.aborted) return;
  showCaseNumber(chat);
  const isNew = chat.save({drafts: true}).messages.length === 0;
  if (isNew) chat.send('My paperback arrived with a torn cover.');
}

function startOver() {
  byId('desk').firstElementChild.reset();
  conversation.abort();
  keep('totals', undefined);
  open();
}

const controls = byId('settings').elements;
for (const [name, value] of Object.entries(recall('settings') ?? {})) controls[name].value = value;
byId('settings').addEventListener('change', startOver);
byId('restart').addEventListener('click', startOver);
open();
showModel();
