import {css, html, LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues, type TemplateResult} from 'lit';
import type {Accessibility} from '../contract.js';
import {defineLabels} from './labels.js';
import {baseStyles} from './styles.js';
import {localeOf} from './surface-of.js';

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

/** The base of Video and AudioPlayer: a native player, or a box of its size while there is nothing to play. */
export abstract class Media extends LitElement {
  static override styles: CSSResultGroup = [baseStyles, mediaStyles];
  static override properties: PropertyDeclarations = {url: {}, accessibility: {attribute: false}, failed: {state: true}};

  url?: string;
  accessibility?: Accessibility;
  private failed?: boolean;

  pause(): void {
    this.renderRoot?.querySelector<HTMLMediaElement>('video, audio')?.pause();
  }

  /** The native element, with `class="player"` and `onError` as its error listener. */
  protected abstract renderPlayer(): TemplateResult;

  protected onError(): void {
    this.failed = true;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('url')) this.failed = false;
  }

  protected override render(): TemplateResult {
    if (this.url && !this.failed) return this.renderPlayer();
    return html`<div class="player" part="media-fallback"><span>${this.failed ? mediaLabel(localeOf(this), 'notPlayable') : ''}</span></div>`;
  }
}
