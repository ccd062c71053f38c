import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {MediaElement} from '../../base/media-element.js';
import {mediaLabel} from '../../base/media-labels.js';
import {localeOf} from '../../base/surface-of.js';
import {audioPlayerStyles} from './audio-player.styles.js';

/**
 * A sound with the browser's own controls, under its description. Nothing is fetched until it is
 * played.
 *
 * @tag a2ui-audio-player
 * @csspart audio - The `<audio>`.
 * @csspart label - The description.
 * @csspart media-fallback - The box shown when there is nothing to play.
 * @csspart waiting - The button shown in its place, until the person lets it load.
 * @csspart waiting-host - The words on that button that name the host.
 */
export class A2uiAudioPlayer extends MediaElement {
  static tag = 'a2ui-audio-player';
  static parts = ['audio', 'label', 'media-fallback', 'waiting', 'waiting-host'];
  static override styles = [MediaElement.styles, audioPlayerStyles];
  static override properties: PropertyDeclarations = {description: {}};

  description?: string;

  protected override render(): TemplateResult {
    const caption = this.description ? html`<p part="label">${this.description}</p>` : nothing;
    if (this.isPlayable) return html`${caption}${this.#renderPlayer()}`;
    const name = this.accessibility?.label || mediaLabel(localeOf(this), 'audio');
    return html`${caption}${this.renderFallback(name)}`;
  }

  #renderPlayer(): TemplateResult {
    const {accessibility, description} = this;
    return html`<audio
      class="player"
      part="audio"
      controls
      preload="none"
      src=${this.url}
      aria-label=${accessibility?.label || description || mediaLabel(localeOf(this), 'audio')}
      aria-description=${accessibility?.description || nothing}
      @error=${this.onError}
    ></audio>`;
  }
}
