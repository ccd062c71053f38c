// Runs a scenario in the page. `Scenario` and `Step` are described in ../inputs/scenarios.js.
import {boxOf, collect, find, holding, isElement, isField, isText, parentOf} from './dom.js';
import {mountOurs} from './ours.js';
import {Probes} from './probes.js';
import {inOwnTask, nextFrame, nextTurn, rest} from './tasks.js';
import {verify} from './verify.js';

/** More texts than a screen holds. */
const SCREENFUL = 600;
/** A larger gap between texts may be room for a skipped box, so it does not count as filled. */
const LARGEST_GAP = 64;
const PATIENCE_MS = 10_000;
/** A long task is a renderer at work, so one turn uses up no more patience than this. */
const MOST_PATIENCE_PER_TURN_MS = 20;

const container = document.querySelector('main');
let scenario;
let contender;

const isFinal = (node) =>
  !contender.placeholderClass || !parentOf(node).classList.contains(contender.placeholderClass);
const probes = new Probes(container, isFinal);

async function loadContender() {
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error('The script did not load.'));
    document.head.append(
      Object.assign(document.createElement('script'), {src: '/contender.js', onload, onerror}),
    );
  });
  contender = (globalThis.mountPeer ?? mountOurs)(container);
}

/** What a person does. Any other action is a method of the contender. */
const gestures = {
  focus: (value) => {
    const field = find(container, (node) => isField(node) && node.value === value);
    field.focus();
    field.setSelectionRange(value.length, value.length);
  },
  // The one way for a script to edit as the keyboard does, with the browser's own input event.
  type: (text) => document.execCommand('insertText', false, text),
};

/**
 * Forces layout, and returns whether `texts` reach the foot of the screen. Asking for their boxes
 * matters: until the next frame, a layout of the document skips new `content-visibility: auto`
 * elements, even those in view.
 */
function layOut(texts) {
  document.documentElement.getBoundingClientRect();
  let filled = 0;
  let lowest = 0;
  return texts.some((node) => {
    const {top, bottom} = parentOf(node).getBoundingClientRect();
    if (bottom > lowest) filled += Math.min(top - lowest, LARGEST_GAP) + bottom - top;
    lowest = Math.max(lowest, bottom);
    return filled >= innerHeight;
  });
}

/** The milliseconds from a step's handover until its content is laid out, less the last probe. */
async function timeStep({action = 'process', input, options, until = {}}, start) {
  await inOwnTask(() => {
    start ??= performance.now();
    return action in gestures ? gestures[action](input) : contender[action](input, options);
  });
  let waited = 0;
  let previous = performance.now();
  while (waited < PATIENCE_MS) {
    const arrived = performance.now();
    if (probes.passes(until)) {
      const texts = until.screen ? collect(container, isText, {limit: SCREENFUL}) : [];
      const probing = performance.now() - arrived;
      if (layOut(texts) || until.screen !== 'filled') return performance.now() - start - probing;
    }
    waited += Math.min(arrived - previous, MOST_PATIENCE_PER_TURN_MS);
    previous = arrived;
    await nextTurn();
  }
  throw new Error(`The content never came: ${JSON.stringify(until).slice(0, 200)}`);
}

globalThis.driver = {
  /** Everything that comes before the clock starts. */
  async prepare() {
    if (!crossOriginIsolated) {
      throw new Error('The page is not cross-origin isolated, so its clock is coarse.');
    }
    scenario = await (await fetch('/scenario.json')).json();
    await nextFrame();
    document.querySelector('header').remove();
    if (!scenario.timesLoading) await loadContender();
    for (const step of scenario.setup ?? []) await timeStep(step);
    probes.locateMarks();
    await rest();
  },

  /** Times each step. Content is verified in the task that stops the clock, so late work fails. */
  async run({verifies = true} = {}) {
    const times = [];
    performance.mark('bench-start');
    const loadStart = scenario.timesLoading ? performance.now() : undefined;
    if (scenario.timesLoading) await loadContender();
    for (const step of scenario.steps) {
      times.push(await timeStep(step, times.length ? undefined : loadStart));
    }
    performance.mark('bench-end');
    if (verifies) verify(container, isFinal, scenario.expected);
    return times;
  },

  rest,

  /** Scrolls to the scenario's `end` in `jumps`, and returns the most elements seen on the way. */
  async scrollToEnd(jumps = 60) {
    const page = document.scrollingElement;
    let most = 0;
    for (let jump = 1; jump <= jumps * 2; jump++) {
      page.scrollTop = (page.scrollHeight * jump) / jumps;
      await nextFrame();
      await nextFrame();
      most = Math.max(most, collect(container, isElement).length);
      const end = find(container, holding(scenario.end), true);
      if (end && boxOf(end).top >= 0 && boxOf(end).bottom <= innerHeight) return most;
    }
    throw new Error('Scrolling never brought the last row into view.');
  },
};
