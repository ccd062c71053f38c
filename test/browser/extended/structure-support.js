import {emulateMedia} from '@web/test-runner-commands';
import {bind, invoke, record} from '../../support/messages.js';

/** `panels('One', 'Two')` lists the children `One` and `Two` under their own names. */
export const panels = (...titles) => titles.map((title) => ({title, child: title}));

/** A TextField bound to `/<id>`. */
export const requiredField = (id, props) =>
  record('TextField', id, {
    label: `${id} field`,
    value: bind(`/${id}`),
    checks: [{condition: invoke('required', {value: bind(`/${id}`)}), message: `${id} is missing`}],
    ...props,
  });

export const inWidth = (width, attributes = '') =>
  `<a2ui-surface style="width: ${width}px" ${attributes}></a2ui-surface>`;

/** Gives what `read` finds on paper. Only Chromium lets a test pretend to print. */
export async function onPaper(test, read) {
  if (!globalThis.chrome) test.skip();
  await emulateMedia({media: 'print'});
  try {
    return read();
  } finally {
    await emulateMedia({media: 'screen'});
  }
}
