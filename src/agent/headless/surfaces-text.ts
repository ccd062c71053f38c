import {line} from '../../../catalogs/reading/blocks.js';
import {frameLabel} from '../../../catalogs/reading/labels.js';
import type {EngineCore} from '../../engine/core.js';
import {withoutSecrets} from '../../engine/secrets.js';
import type {Surface} from '../../engine/surface.js';
import {view, type View} from '../../markdown/view.js';
import {Controls} from './controls.js';
import {HeadlessSurface} from './headless-surface.js';
import {writeMarkdown} from './write-markdown.js';

interface TextSettings {
  readonly locale: string;
  readonly maxRows: number;
}

const FOR_A_MODEL: TextSettings = {locale: 'en', maxRows: 20};
/** This counts characters. */
const LONGEST_FOR_A_MODEL = 8000;

/** It has no obscured value, and nothing that the person has yet to send. */
function onPaper(surface: Surface, {locale, maxRows}: TextSettings): View[] {
  const data = withoutSecrets(surface, surface.data.withoutDrafts) ?? null;
  const headless = new HeadlessSurface(surface, {locale, data});
  try {
    headless.follow(surface);
    return headless.read({isOnPaper: true, maxRows, controls: new Controls()});
  } finally {
    headless.tree.pause();
  }
}

/** The blocks of several surfaces, with a rule between each two. */
export function oneAfterAnother(surfaces: readonly View[][]): View[] {
  return surfaces
    .filter(({length}) => length > 0)
    .flatMap((blocks, index) => (index ? [view('hr'), ...blocks] : blocks));
}

export function surfacesText({surfaces, fallbacks}: EngineCore, settings: TextSettings): string {
  const fallback = line(frameLabel(settings.locale, 'notDisplayed'));
  const shown = [...surfaces.values()].map((surface) =>
    fallbacks.standsInFor(surface) ? fallback : onPaper(surface, settings),
  );
  return writeMarkdown(oneAfterAnother([...shown, fallbacks.absentIds.size ? fallback : []]));
}

/** A shorter text, for a model's context. */
export function surfacesInBrief(core: EngineCore): string {
  const text = surfacesText(core, FOR_A_MODEL);
  if (text.length <= LONGEST_FOR_A_MODEL) return text;
  // A cut inside a word could take an address out of its backticks.
  const end = Math.max(...[' ', '\n'].map((space) => text.lastIndexOf(space, LONGEST_FOR_A_MODEL)));
  return `${text.slice(0, end + 1)}…`;
}
