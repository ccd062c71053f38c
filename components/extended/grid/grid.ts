import {css, html, LitElement, type PropertyDeclarations, type TemplateResult} from 'lit';
import {HAS_ROWS} from '../../base/row-marks.js';
import {childrenOf} from '../../basic/row/kinds.js';
import {stopWatchingSize, watchSize} from '../../basic/row/size-watcher.js';
import {baseStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {fillsLastLine, gridTracks} from './grid-tracks.js';

const gridStyles = css`
  .frame {
    container-type: inline-size;
  }

  .grid {
    --_prose-height: 1fr;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--_cell-width), 1fr));
    grid-auto-rows: var(--_cell-height);
    gap: var(--_space);
    text-align: start;
  }

  /* Here cells of prose are stacked, and equal heights would only make the page longer. */
  @container (width < 24.75rem) {
    .grid {
      --_prose-height: auto;
    }
  }

  .fills {
    display: flex;
    flex-wrap: wrap;
  }

  .fills ::slotted(*) {
    flex: 1 0 var(--_cell-width) !important;
    min-width: 0;
  }

  ::slotted(*) {
    break-inside: avoid;
  }
`;

/**
 * Equal cells, in at most `columns` columns. It has fewer where its own width is too little for
 * what the cells hold, and where that fills its lines more evenly.
 *
 * @tag a2ui-grid
 * @slot - The cells.
 * @csspart grid - The box that holds them.
 */
export class A2uiGrid extends LitElement {
  static tag = 'a2ui-grid';
  static parts = ['grid'];
  static override styles = [baseStyles, wideStyles, gridStyles];
  static override properties: PropertyDeclarations = {columns: {type: Number}};

  columns?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    watchSize(this, () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    stopWatchingSize(this);
  }

  willArrange(): void {
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const grid = {
      cells: childrenOf(this),
      columns: this.columns,
      areRows: this.hasAttribute(HAS_ROWS),
    };
    return html`<div class="frame">
      <div
        class="grid ${fillsLastLine(grid) ? 'fills' : ''}"
        part="grid"
        .style=${gridTracks(grid)}
      >
        <slot></slot>
      </div>
    </div>`;
  }
}
