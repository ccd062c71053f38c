// A badge, for the Badge component and for a table's cells.
import {css, html, type TemplateResult} from 'lit';
import {clip} from '../../base/format-value.js';
import {renderToneMark, type Tone} from '../../base/tone.js';
import {toneTint} from '../../styles/tone.styles.js';

/** It needs `toneStyles` and `badgeStyles`. Without a `locale`, the tone is not spoken. */
export function renderBadge(
  text: string,
  tone: Tone | undefined,
  locale: string | undefined,
): TemplateResult {
  return html`<span class="badge" part="badge" data-tone=${tone ?? 'neutral'}
    >${renderToneMark(tone, locale)}<bdi>${clip(text)}</bdi></span
  >`;
}

export const badgeStyles = css`
  .badge {
    display: inline-flex;
    align-items: baseline;
    gap: 0.3em;
    max-width: 100%;
    padding: 0.125em 0.6em;
    border: var(--_border-width) solid ${toneTint(34)};
    border-radius: calc(var(--_radius) * 1.5);
    background: ${toneTint(14)};
    color: var(--_tone);
    font-size: max(0.8125em, 0.75rem);
    font-weight: var(--_weight-label);
    line-height: 1.35;
    text-align: start;
  }

  .badge bdi {
    min-width: 0;
  }

  .badge .tone-mark {
    align-self: start;
    width: 1em;
    height: 1lh;
    margin-inline-start: -0.2em;
    stroke-width: 2.25;
  }
`;
