import {html, LitElement, type PropertyDeclarations, type TemplateResult} from 'lit';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {placeholderStyles} from './placeholder.styles.js';

const label = defineLabels({
  en: {
    placeholder: '{type} cannot be shown here.',
    unnamedPlaceholder: 'This part cannot be shown here.',
  },
  de: {
    placeholder: '{type} kann hier nicht angezeigt werden.',
    unnamedPlaceholder: 'Dieser Teil kann hier nicht angezeigt werden.',
  },
  es: {
    placeholder: '{type} no se puede mostrar aquí.',
    unnamedPlaceholder: 'Esta parte no se puede mostrar aquí.',
  },
  fr: {
    placeholder: 'Impossible d’afficher {type} ici.',
    unnamedPlaceholder: 'Impossible d’afficher cet élément ici.',
  },
});

const LONGEST_TYPE_NAME = 80;

/**
 * Stands in for a component that is unknown or unusable, and names its type.
 *
 * @tag a2ui-placeholder
 * @csspart placeholder - The dashed box.
 */
export class A2uiPlaceholder extends LitElement {
  static tag = 'a2ui-placeholder';
  static parts = ['placeholder'];
  static override styles = placeholderStyles;
  static override properties: PropertyDeclarations = {type: {}};

  type?: string;

  protected override render(): TemplateResult {
    const type = this.type?.slice(0, LONGEST_TYPE_NAME).trim() ?? '';
    const text = label(localeOf(this), type ? 'placeholder' : 'unnamedPlaceholder', {type});
    return html`<div part="placeholder">${text}</div>`;
  }
}
