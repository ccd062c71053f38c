import {
  followPanel,
  followPlace,
  indexOfSlot,
  nearestPanel,
  type Panel,
  type Titles,
} from '../../../components/base/panels.js';
import {sectionLabel} from '../../../components/extended/accordion/section-labels.js';
import {stepLabel} from '../../../components/extended/steps/step-labels.js';
import type {View} from '../../../src/markdown/view.js';
import {button, labelled, line, wordsOf} from '../../reading/blocks.js';
import type {Host, Reading} from '../../reading/contract.js';
import {buttonLine, openPanel, shownPanels} from '../../reading/layout.js';

export function accordion(host: Host<{sections?: Titles}>): Reading {
  let open = new Set<number | undefined>();
  let titles: Titles | undefined;
  function readSection(panel: Panel): View[] {
    if (host.isOnPaper) return openPanel(host, panel);
    const press = (): boolean => {
      if (!open.delete(panel.index)) open.add(panel.index);
      return true;
    };
    const summary = line(button(host, {label: panel.title, press}));
    return open.has(panel.index) ? [...summary, ...host.children(panel.slot).flat()] : summary;
  }
  return {
    update() {
      const {sections} = host.props;
      open = new Set([...open].map((index) => followPanel(index ?? Infinity, titles, sections)));
      titles = sections;
    },
    reveal: (slot) => open.add(indexOfSlot(slot)),
    read() {
      const untitled = (number: number): string => sectionLabel(host.locale, 'section', {number});
      return shownPanels(host, 'sections', untitled).flatMap(readSection);
    },
  };
}

export function steps(host: Host<{steps?: Titles; finishLabel?: string}>): Reading {
  let place = 0;
  let titles: Titles | undefined;

  /** A step is left forwards only if its inputs pass. */
  function move(key: 'back' | 'next', from: Panel, to: Panel): View {
    const press = (): boolean => {
      if (key === 'next' && !host.passes(from.slot)) return false;
      place = to.index;
      return true;
    };
    return button(host, {label: stepLabel(host.locale, key), press});
  }

  function finish(shown: readonly Panel[]): View {
    return button(host, {
      label: host.props.finishLabel || stepLabel(host.locale, 'finish'),
      isDisabled: host.isDisabled,
      press: () => shown.every(({slot}) => host.passes(slot)) && host.activate(),
    });
  }

  function readStep(step: Panel, shown: readonly Panel[]): View[] {
    const counts = {number: shown.indexOf(step) + 1, count: shown.length};
    const title = wordsOf(labelled(stepLabel(host.locale, 'stepOf', counts), step.title));
    return openPanel(host, {...step, title});
  }

  return {
    update() {
      place = followPlace(place, titles, host.props.steps);
      titles = host.props.steps;
    },
    reveal(slot) {
      place = indexOfSlot(slot);
    },
    read() {
      const shown = shownPanels(host, 'steps', () => '');
      const present = nearestPanel(shown, place);
      if (!present) return [];
      if (host.isOnPaper) {
        return [...shown.flatMap((step) => readStep(step, shown)), ...line(finish(shown))];
      }
      const previous = shown[shown.indexOf(present) - 1];
      const next = shown[shown.indexOf(present) + 1];
      const content = readStep(present, shown);
      const back = previous && move('back', present, previous);
      return [
        ...content,
        ...buttonLine([back, next ? move('next', present, next) : finish(shown)]),
      ];
    },
  };
}
