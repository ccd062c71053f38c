import {find, isField, isText} from './dom.js';

const container = document.querySelector('main');
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
/** On the clock that the server reads too. */
const now = () => performance.timeOrigin + performance.now();

function mountOurs(ask) {
  const surface = document.createElement('a2ui-surface');
  surface.transport = A2UI.http('/agent');
  container.append(surface);
  return () => surface.send(ask);
}

/** Words that only a screen reader gets, such as "Loading", have no box to speak of. */
function isContent(node) {
  if (isField(node)) return node.checkVisibility();
  if (!isText(node)) return false;
  const range = new Range();
  range.selectNode(node);
  const holder = node.parentElement ?? node.parentNode.host;
  return range.getBoundingClientRect().width > 0 && holder.offsetWidth !== 1;
}

/** When the request left, when the first words or field of the UI showed, and when it was whole. */
globalThis.runTurn = async ({ask, data}) => {
  const send = globalThis.mountPeer ? globalThis.mountPeer(container, data) : mountOurs(ask);
  await nextFrame();
  const times = {asked: now()};
  const turn = send()
    .then(nextFrame)
    .then(() => {
      times.usable = now();
    });
  while (!times.firstContent && !times.usable) {
    await Promise.race([turn, nextFrame()]);
    if (find(container, isContent)) times.firstContent = now();
  }
  await turn;
  return times;
};
