import {html} from 'lit';
import {styleMap} from 'lit/directives/style-map.js';
import {NoticeBox} from '../../elements/mounting/notice-box.js';
import type {A2uiSurface} from '../../elements/surface/surface.js';
import {Engine} from '../../engine/engine.js';
import {boxesAround} from '../../util/dom/flat-tree.js';
import {focusedElement} from '../../util/dom/focus.js';

export type WordsTone = 'neutral' | 'danger';

/** The words of one answer, and the name of the action that it was to. Hosts store these. */
export type StandingWords = {text: string; tone?: WordsTone; action?: string};

/** Shows the latest words: below the surfaces, or in the dialog that covers them. */
export class WordsBox {
  readonly #box: NoticeBox;
  readonly #surface: A2uiSurface;
  readonly #catalogId: string;

  /** `catalogId` is that of the extended catalog. */
  constructor(main: HTMLElement, surface: A2uiSurface, catalogId: string) {
    this.#box = new NoticeBox(main, 'words');
    this.#surface = surface;
    this.#catalogId = catalogId;
  }

  /** Words that stand alone and tell of no failure are plain text. No words hide the box. */
  show(text: string, tone: WordsTone = 'neutral'): void {
    this.#box.hide();
    if (!text) return;
    const {core} = this.#surface;
    const isAlone = core.surfaces.size === 0;
    const root = isAlone && tone === 'neutral' ? {component: 'Text'} : {component: 'Alert', tone};
    const engine = new Engine({urlPolicy: core.settings.urlPolicy});
    const surfaceId = 'words';
    engine.process([
      {version: 'v0.9', createSurface: {surfaceId, catalogId: this.#catalogId}},
      {version: 'v0.9', updateComponents: {surfaceId, components: [{id: 'root', text, ...root}]}},
    ]);
    const style = styleMap({marginBlockStart: isAlone ? undefined : '0.75rem'});
    const focused = focusedElement();
    this.#box.show(
      html`<a2ui-surface .engine=${engine} style=${style}></a2ui-surface>`,
      focused ? boxesAround(focused) : [],
    );
    if (focused !== document.body) this.#box.element.scrollIntoView({block: 'nearest'});
  }
}
