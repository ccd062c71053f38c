import {css, type CSSResult} from 'lit';
import {neighbourStyles} from './neighbours.styles.js';

/** Black or white, whichever can be read on `fill`. */
const textOn = (fill: CSSResult): CSSResult =>
  css`color(from ${fill} xyz calc(0.9505 * var(--_is-dark)) var(--_is-dark) calc(1.089 * var(--_is-dark)) / 1)`;

/**
 * Resolves each public `--a2ui-*` token once per surface into a private `--_*` one, which
 * components read. The rule applies to the element that holds a surface, so the host's token beats
 * the agent's colour.
 *
 * Derived colours work on luminance (`y`), as WCAG contrast does, so they hold for any hue:
 * - `--_on-primary` is white up to 0.183, the last luminance at which white reaches 4.5:1, and
 *   black above.
 * - `--_link` is the primary colour as text: darkened to 0.13 on light pages, lightened to 0.36 on
 *   dark ones.
 * - `--_primary-hover` moves away from the label's colour, so hovering never costs contrast.
 */
export const tokens = css`
  .tokens {
    --_primary: var(--a2ui-color-primary, var(--_agent-primary, light-dark(#2f54d9, #8fa8ff)));
    --_is-dark: clamp(0, (0.183 - y) * 100000, 1);
    --_on-primary: var(--a2ui-color-on-primary, ${textOn(css`var(--_primary)`)});
    --_primary-hover: var(
      --a2ui-color-primary-hover,
      oklch(
        from
          color-mix(
            in srgb,
            var(--_primary) 86%,
            rgb(from var(--_on-primary) calc(255 - r) calc(255 - g) calc(255 - b))
          )
          clamp(0.32, l, 0.95) c h
      )
    );
    --_darken: min(1, 0.13 / max(y, 0.01));
    --_lighten: max(0, (0.36 - y) / (1.01 - y));
    --_link: var(
      --a2ui-color-link,
      light-dark(
        color(
          from var(--_primary) xyz calc(x * var(--_darken)) calc(y * var(--_darken))
            calc(z * var(--_darken)) / 1
        ),
        color(
          from var(--_primary) xyz calc(x + (0.95 - x) * var(--_lighten))
            calc(y + (1 - y) * var(--_lighten)) calc(z + (1.089 - z) * var(--_lighten)) / 1
        )
      )
    );
    --_tint: color-mix(in srgb, var(--_primary) 10%, transparent);
    --_text: var(--a2ui-color-text, light-dark(#1a1d24, #eceef2));
    --_muted: var(--a2ui-color-muted, light-dark(#5a6170, #a6adbb));
    --_surface: var(--a2ui-color-surface, light-dark(#fff, #1b1e25));
    --_subtle: var(--a2ui-color-subtle, light-dark(#f3f4f7, #262a33));
    --_border: var(--a2ui-color-border, light-dark(#dfe2e8, #363b47));
    --_control: var(--a2ui-color-control, var(--_surface));
    --_control-border: var(--a2ui-color-control-border, light-dark(#8d94a2, #6b7384));
    --_neutral: var(--a2ui-color-neutral, light-dark(#4b5261, #b9bfcb));
    --_info: var(--a2ui-color-info, light-dark(#175cc4, #82b8ff));
    --_danger: var(--a2ui-color-danger, light-dark(#c0262d, #ff8f8f));
    --_on-danger: ${textOn(css`var(--_danger)`)};
    --_success: var(--a2ui-color-success, light-dark(#15733c, #6fd698));
    --_warning: var(--a2ui-color-warning, light-dark(#8a5a00, #f2c14e));
    --_focus: var(--a2ui-color-focus, var(--_link));
    --_backdrop: var(--a2ui-color-backdrop, #0b0d1299);
    --_font-size: var(--a2ui-font-size, 1em);
    --_font-size-small: var(--a2ui-font-size-small, 0.875em);
    --_font-heading: var(--a2ui-font-heading);
    --_font-mono: var(--a2ui-font-mono, ui-monospace, monospace);
    --_weight-label: var(--a2ui-font-weight-label, 500);
    --_weight-heading: var(--a2ui-font-weight-heading, 600);
    --_space: var(--a2ui-space, 0.75rem);
    --_padding: var(--a2ui-card-padding, clamp(var(--_space) * 4 / 3, 4vw, var(--_space) * 5 / 3));
    --_radius: var(--a2ui-radius, 0.5rem);
    --_radius-large: var(--a2ui-radius-large, calc(var(--_radius) * 1.75));
    --_radius-button: var(--a2ui-radius-button, var(--_radius));
    --_border-width: var(--a2ui-border-width, 1px);
    --_control-height: var(--a2ui-control-height, 2.5rem);
    --_icon-stroke: var(--a2ui-icon-stroke, 1.75);
    --_shadow: var(--a2ui-shadow, 0 1px 2px #0000000d);
    --_shadow-large: var(--a2ui-shadow-large, 0 24px 48px -12px #00000059);
    --_duration: var(--a2ui-duration, 0.15s);
    color: var(--_text);
    font-family: var(--a2ui-font);
    font-size: var(--_font-size);
    line-height: var(--a2ui-line-height, 1.5);
    overflow-wrap: break-word;
  }

  @media (prefers-reduced-motion: reduce) {
    .tokens {
      --_duration: 0s;
    }
  }

  ${neighbourStyles}
`;
