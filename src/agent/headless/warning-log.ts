import type {EngineCore} from '../../engine/core.js';
import {NO_SURFACE} from '../../engine/fallbacks.js';
import type {ActivityListener} from '../../engine/input-activity.js';
import {dataFlaws} from '../../lint/data.js';
import {structureFlaws} from '../../lint/structure.js';
import {warningsOf} from '../../lint/warnings.js';
import type {A2uiError} from '../../protocol/errors.js';

/** Gives a page's warnings when asked, since without a page no time tells that input has settled. */
export class WarningLog implements ActivityListener {
  readonly #core: EngineCore;
  readonly #repairs: A2uiError[] = [];
  /** The ids of the surfaces that have lost a message. */
  readonly #damaged = new Set<string>();

  constructor(core: EngineCore) {
    this.#core = core;
    core.activity.listener = this;
    core.subscribe({onWarning: (repair) => this.#repairs.push(repair)});
  }

  onMessage(surfaceId: string, isRejected: boolean): void {
    if (isRejected) this.#damaged.add(surfaceId);
    else if (!this.#core.surfaces.has(surfaceId)) this.#damaged.delete(surfaceId);
  }

  onStreamsEnded(): void {}

  /** The repairs so far, and then the flaws that the surfaces have now. */
  read(): A2uiError[] {
    const flaws = [...this.#core.surfaces.values()].flatMap((surface) => {
      const isDamaged = this.#damaged.has(surface.id) || this.#damaged.has(NO_SURFACE);
      return [...warningsOf(surface, [structureFlaws, dataFlaws], isDamaged)];
    });
    return [...this.#repairs, ...flaws.filter((warning) => warning !== undefined)];
  }
}
