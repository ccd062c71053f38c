import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {labelText} from '../../base/label-text.js';
import {sectionLabel} from './section-labels.js';
import {followPanel, indexOfSlot, type Panel, panelsOf, type Titles} from '../../base/panels.js';
import {Printing} from '../../base/printing.js';
import {localeOf} from '../../base/surface-of.js';
import {CHEVRON, glyph, glyphStyles} from '../../basic/icon/glyph.js';
import {baseStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {accordionStyles} from './accordion.styles.js';

/**
 * Titled sections, each a native `<details>`. Any number may be open, and on paper all are. A
 * section whose child is hidden is left out.
 *
 * @tag a2ui-accordion
 * @slot sections/0/child - The first section's content, and so on.
 * @csspart section - Each `<details>`.
 * @csspart section-title - Its `<summary>`.
 * @csspart section-content - The box around its content.
 */
export class A2uiAccordion extends LitElement {
  static tag = 'a2ui-accordion';
  static parts = ['section', 'section-title', 'section-content'];
  static override styles = [baseStyles, wideStyles, glyphStyles, accordionStyles];
  static override properties: PropertyDeclarations = {
    sections: {attribute: false},
    hiddenSlots: {attribute: false},
  };

  sections?: Titles;
  hiddenSlots?: readonly string[];

  /** One for each section, so that it keeps its `<details>`, which alone knows whether it is open. */
  #keys: readonly symbol[] = [];
  #openedForPaper: readonly HTMLDetailsElement[] = [];
  readonly #printing = new Printing(this, () => this.#followPrinting());

  /** Opens the section that holds this slot, at once. */
  reveal(slot: string): void {
    this.performUpdate();
    this.#details.at(indexOfSlot(slot))?.toggleAttribute('open', true);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('sections')) return;
    const {sections = []} = this;
    const former = changed.get('sections');
    const kept = new Map(
      this.#keys.map((key, index) => [followPanel(index, former, sections), key]),
    );
    this.#keys = sections.map((_, index) => kept.get(index) ?? Symbol());
  }

  protected override render(): unknown {
    return repeat(
      panelsOf('sections', this.sections, this.hiddenSlots),
      ({index}) => this.#keys[index],
      (panel) => this.#renderSection(panel),
    );
  }

  #renderSection({index, title, slot, isHidden}: Panel): TemplateResult {
    return html`<details part="section" ?hidden=${isHidden}>
      <summary
        part="section-title"
        aria-label=${title ? nothing : sectionLabel(localeOf(this), 'section', {number: index + 1})}
      >
        <span><bdi>${labelText(title)}</bdi></span
        >${glyph(CHEVRON)}
      </summary>
      <div part="section-content"><slot name=${slot}></slot></div>
    </details>`;
  }

  get #details(): HTMLDetailsElement[] {
    return [...this.renderRoot.querySelectorAll('details')];
  }

  #followPrinting(): void {
    for (const details of this.#openedForPaper) details.open = false;
    this.#openedForPaper = this.#printing.isActive ? this.#details.filter(({open}) => !open) : [];
    for (const details of this.#openedForPaper) details.open = true;
  }
}
