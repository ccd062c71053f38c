import {blueprint} from '../../base/blueprint.js';
import {DirectElement} from '../../base/direct-element.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {placeholderStyles} from './placeholder.styles.js';

const label = defineLabels({
  en: {placeholder: '{type} cannot be shown here.'},
  de: {placeholder: '{type} kann hier nicht angezeigt werden.'},
  es: {placeholder: '{type} no se puede mostrar aquí.'},
  fr: {placeholder: 'Impossible d’afficher {type} ici.'},
});

const makeBox = blueprint('div', {part: 'placeholder'});

/**
 * Stands in for a component that is unknown or unusable, and names its type.
 *
 * @tag a2ui-placeholder
 * @csspart placeholder - The dashed box.
 */
export class A2uiPlaceholder extends DirectElement {
  static tag = 'a2ui-placeholder';
  static parts = ['placeholder'];
  static override styles = placeholderStyles;
  static override properties = {type: {}};

  type?: string;

  readonly #box = this.root.appendChild(makeBox());

  protected draw(): void {
    this.#box.textContent = label(localeOf(this), 'placeholder', {
      type: this.type?.slice(0, 80) || '?',
    });
  }
}
