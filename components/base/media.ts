import {css, type CSSResultGroup, type PropertyDeclarations, type PropertyValues} from 'lit';
import type {Accessibility} from '../contract.js';
import {blueprint} from './blueprint.js';
import {DirectElement} from './direct-element.js';
import {inTurn} from './in-turn.js';
import {defineLabels} from './labels.js';
import {baseStyles} from '../styles/styles.js';
import {localeOf} from './surface-of.js';
import {setName} from '../../src/util/dom/write-dom.js';

export const mediaLabel = defineLabels({
  en: {video: 'Video', audio: 'Audio', notPlayable: 'This cannot be played.'},
  de: {video: 'Video', audio: 'Audio', notPlayable: 'Wiedergabe nicht möglich.'},
  es: {video: 'Vídeo', audio: 'Audio', notPlayable: 'No se puede reproducir.'},
  fr: {video: 'Vidéo', audio: 'Audio', notPlayable: 'Lecture impossible.'},
});

const mediaStyles = css`
  .player {
    display: grid;
    place-items: center;
    width: 100%;
    border-radius: var(--_radius);
  }

  div.player {
    background: var(--_subtle);
    color: var(--_muted);
  }

  span {
    font-size: var(--_font-size-small);
  }
`;

const makeFallback = blueprint('div', {class: 'player', part: 'media-fallback'});

/** The base of Video and AudioPlayer: a native player, or a box of its size while there is nothing to play. */
export abstract class Media extends DirectElement {
  static override styles: CSSResultGroup = [baseStyles, mediaStyles];
  static override properties: PropertyDeclarations = {
    url: {},
    accessibility: {attribute: false},
    failed: {state: true},
  };

  url?: string;
  accessibility?: Accessibility;
  private failed?: boolean;

  #player: HTMLMediaElement | undefined;
  #shown: Element | undefined;

  pause(): void {
    this.#player?.pause();
  }

  /** The native element, with `class="player"`. */
  protected abstract makePlayer(): HTMLMediaElement;

  /** Writes what is particular to its kind, and gives the name to use if the agent gave none. */
  protected abstract drawPlayer(player: HTMLMediaElement): string;

  protected override scheduleUpdate(): Promise<void> | void {
    return inTurn(() => this.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('url')) this.failed = false;
  }

  protected draw(changed: PropertyValues): void {
    const {url, accessibility, failed} = this;
    if (!url || failed) {
      const box = makeFallback();
      box.appendChild(document.createElement('span')).textContent = failed
        ? mediaLabel(localeOf(this), 'notPlayable')
        : '';
      this.#player = undefined;
      return this.#show(box);
    }
    if (!this.#player) {
      this.#show((this.#player = this.makePlayer()));
      this.#player.addEventListener(
        'error',
        ({target}) => void (this.failed ||= target === this.#player),
      );
    }
    const player = this.#player;
    const name = this.drawPlayer(player);
    setName(player, accessibility?.label || name, accessibility?.description);
    if (changed.has('url')) player.src = url;
  }

  #show(element: Element): void {
    this.#shown?.remove();
    this.root.append((this.#shown = element));
  }
}
