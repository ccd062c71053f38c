// What the tests of the transports share.
import {setTimeout as sleep} from 'node:timers/promises';
import {bind, labelledButton, record, surfaceOf} from './messages.js';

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
  return Object.assign(new Promise((resolve) => (open = resolve)), {open});
}

export async function until(isReady, what = isReady) {
  for (let tries = 0; !(await isReady()); tries++) {
    if (tries === 500) throw new Error(`This never came true: ${what}`);
    await sleep(20);
  }
}

export const sees = (page, text) => page.getByText(text).filter({visible: true}).first().waitFor();
export const press = (page, name) => page.getByRole('button', {name, exact: true}).click();
export const errorsOf = (page) => page.evaluate(() => window.errors);

/** Writes in a chat's message box, and presses Enter. */
export async function say(page, text) {
  const box = page.getByRole('textbox', {name: 'Message'});
  await box.fill(text);
  await box.press('Enter');
}

/** Resolves once no chat has a turn under way, nor is about to report a fault. */
export const idle = (page) =>
  page.evaluate(async () => {
    for (let calm = 0; calm < 3;) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      calm = [...document.querySelectorAll('a2ui-chat')].some(({busy}) => busy) ? 0 : calm + 1;
    }
  });

/** The texts of a chat in order, with the id in brackets for each surface. */
export const transcriptOf = (page) =>
  page.evaluate(() =>
    document
      .querySelector('a2ui-chat')
      .save()
      .messages.map(({text, a2ui}) => text ?? `[${a2ui[0].createSurface.surfaceId}]`),
  );
