import {html, LitElement, type TemplateResult} from 'lit';
import {dividerStyles} from './divider.styles.js';

/**
 * A rule between its neighbours.
 *
 * @tag a2ui-divider
 * @csspart divider - The `<hr>`.
 */
export class A2uiDivider extends LitElement {
  static tag = 'a2ui-divider';
  static parts = ['divider'];
  static override styles = dividerStyles;
  static override properties = {axis: {reflect: true}};

  axis?: 'horizontal' | 'vertical';

  protected override render(): TemplateResult {
    return html`<hr part="divider" aria-orientation=${this.axis ?? 'horizontal'}>`;
  }
}
