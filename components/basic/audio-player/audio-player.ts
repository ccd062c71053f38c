import {blueprint} from '../../base/blueprint.js';
import {Media, mediaLabel} from '../../base/media.js';
import {localeOf} from '../../base/surface-of.js';
import {audioPlayerStyles} from './audio-player.styles.js';

const makeCaption = blueprint('p', {part: 'label'});
const makeAudio = blueprint('audio', {
  class: 'player',
  part: 'audio',
  controls: '',
  preload: 'none',
});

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

  readonly #caption = makeCaption();

  protected makePlayer(): HTMLMediaElement {
    return makeAudio();
  }

  protected drawPlayer(): string {
    return this.description || mediaLabel(localeOf(this), 'audio');
  }

  protected override updated(): void {
    if (this.description)
      this.root.prepend(Object.assign(this.#caption, {textContent: this.description}));
    else this.#caption.remove();
  }
}
