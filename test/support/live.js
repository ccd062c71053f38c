// What the tests of the transports share.
import {setInterval} from 'node:timers/promises';
import {bind, labelledButton, record, surfaceOf} from './messages.js';

const POLL_MS = 20;
const TIMEOUT_MS = 15_000;

/** A name field and a Save button, whose action carries the name. */
export const nameForm = (options) =>
  surfaceOf(
    [
      record('TextField', 'name', {label: 'Name', value: bind('/name')}),
      labelledButton('Save', {name: bind('/name')}, {variant: 'primary'}),
    ],
    {name: ''},
    options,
  );

export const note = (text, surfaceId = 'note') =>
  surfaceOf([record('Text', 'words', {text})], undefined, {surfaceId});

/** A promise that the test resolves with `open()`. */
export function gate() {
  let open;
  const promise = new Promise((resolve) => {
    open = resolve;
  });
  return Object.assign(promise, {open});
}

/** Polls until `isReady()` gives a truthy value. */
export async function until(isReady, what = isReady) {
  if (await isReady()) return;
  for await (const deadline of setInterval(POLL_MS, Date.now() + TIMEOUT_MS)) {
    if (await isReady()) return;
    if (Date.now() > deadline) throw new Error(`This never came true: ${what}`);
  }
}

export const sees = (page, text) => page.getByText(text).filter({visible: true}).first().waitFor();
export const press = (page, name) => page.getByRole('button', {name, exact: true}).click();
export const errorsOf = (page) => page.evaluate(() => window.errors);
export const errorCodesOf = async (page) => (await errorsOf(page)).map(({code}) => code);
export const errorMessagesOf = async (page) => (await errorsOf(page)).map(({message}) => message);
export const untilErrors = (page, count) =>
  page.waitForFunction((least) => window.errors.length >= least, count);

/** Gives the page's chat or surface the transport `A2UI[kind](url, options)`. */
export const setTransport = (page, kind, url, options) =>
  page.evaluate(
    ({kind, url, options}) => {
      document.querySelector('a2ui-chat, a2ui-surface').transport = A2UI[kind](url, options);
    },
    {kind, url, options},
  );

/** Writes in a chat's message box, and presses Enter. */
export async function say(page, text) {
  const box = page.getByRole('textbox', {name: 'Message'});
  await box.fill(text);
  await box.press('Enter');
}

/** Resolves once the chat has no turn under way. */
export const idle = (page) =>
  page.locator('a2ui-chat').evaluate(async (chat) => {
    while (chat.busy) {
      await new Promise((resolve) => chat.addEventListener('a2ui-turn-end', resolve, {once: true}));
    }
    await chat.updateComplete;
  });

/**
 * Sends `text` from the chat, and resolves after that turn and all that it leads to. A turn that
 * reports faults starts before `a2ui-turn-end` fires, so none can still be to come.
 */
export const converse = (page, text) =>
  page.locator('a2ui-chat').evaluate(async (chat, words) => {
    void chat.send(words);
    do {
      await new Promise((resolve) => chat.addEventListener('a2ui-turn-end', resolve, {once: true}));
    } while (chat.busy);
  }, text);

/** The texts of a chat in order, with the id in brackets for each surface. */
export const transcriptOf = (page) =>
  page.evaluate(() =>
    document
      .querySelector('a2ui-chat')
      .save()
      .messages.map(({text, a2ui}) => text ?? `[${a2ui[0].createSurface.surfaceId}]`),
  );
