import {basicCatalog, defineCatalog, Engine} from 'a2ui-surface';
import {a2a} from 'a2ui-surface/a2a';
import 'a2ui-surface/chat';
import {A2uiFileUpload} from 'a2ui-surface/extended';
import {byId, element, log, showModel} from '../shared/page.js';
import './page.css';
import schema from './returns-catalog.json';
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
    replies: [PHOTO_LINK],
    explanation: 'The basic catalog has no file input, so the photo takes another turn.',
  },
  text: {
    catalogs: [],
    replies: ['1042', 'BBS-1042', 'It is damaged', PHOTO_LINK],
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

/** Aborted when a change of settings starts the next conversation. */
let conversation;

function start() {
  conversation?.abort();
  conversation = new AbortController();
  const {signal} = conversation;
  const settings = byId('settings').elements;
  const {catalogs, replies, explanation} = CLIENTS[settings.client.value];
  const textOnly = catalogs.length === 0;
  byId('injection').disabled = textOnly;
  const injection = textOnly ? 'off' : new FormData(byId('settings')).get('injection');
  const lenient = injection === 'lenient';
  byId('explanation').textContent = INJECTIONS[injection] ?? explanation;

  const transport = a2a(injection === 'off' ? 'agent' : 'tampered-agent', {
    fetch: countingFetch(signal),
    signal,
  });
  const chat = document.importNode(byId('chat').content, true).firstElementChild;
  Object.assign(chat, {
    engine: new Engine({catalogs, lenient}),
    textOnly,
    upload,
    transport: lenient ? withoutErrorReports(transport) : transport,
  });
  chat.addEventListener('a2ui-error', (event) => {
    event.preventDefault();
    if (!signal.aborted) log(event.detail.message, 'in the client', event.detail, 'fault');
  });
  chat.querySelector('.chips').append(...replies.map((reply) => replyButton(chat, reply)));
  byId('desk').replaceChildren(chat);
  chat.send('My paperback arrived with a torn cover.');
}

byId('settings').addEventListener('change', start);
start();
showModel();
