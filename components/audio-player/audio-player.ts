import {html, nothing, type TemplateResult} from 'lit';
import {Media, mediaLabel} from '../shared/media.js';
import {localeOf} from '../shared/surface-of.js';
import {audioPlayerStyles} from './audio-player.styles.js';

/**
 * A sound with the browser's own controls, under its description. Nothing is fetched until it is played.
 *
 * @tag a2ui-audio-player
 * @csspart audio - The `<audio>`.
 * @csspart label - The description.
 * @csspart media-fallback - The box shown when there is nothing to play.
 */
export class A2uiAudioPlayer extends Media {
  static tag = 'a2ui-audio-player';
  static parts = ['audio', 'label', 'media-fallback'];
  static override styles = [Media.styles, audioPlayerStyles];
  static override properties = {description: {}};

  description?: string;

  protected renderPlayer(): TemplateResult {
    return html`<audio class="player" part="audio" controls preload="none" src=${this.url}
      aria-label=${this.accessibility?.label || this.description || mediaLabel(localeOf(this), 'audio')}
      aria-description=${this.accessibility?.description || nothing} @error=${this.onError}></audio>`;
  }

  protected override render(): TemplateResult {
    return html`${this.description ? html`<p part="label">${this.description}</p>` : nothing}${super.render()}`;
  }
}
