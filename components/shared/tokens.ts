import {css} from 'lit';

/**
 * Resolves each public `--a2ui-*` token once per surface into a private `--_*` one, which components read.
 * The rule applies to the element that holds a surface, so the host's token beats the agent's colour.
 */
export const tokens = css`
  .tokens {
    --_primary: var(--a2ui-color-primary, var(--_agent-primary, light-dark(#2f54d9, #8fa8ff)));
    --_on-primary: var(--a2ui-color-on-primary, light-dark(#fff, #10131c));
    --_text: var(--a2ui-color-text, light-dark(#1a1d24, #eceef2));
    --_muted: var(--a2ui-color-muted, light-dark(#5a6170, #a6adbb));
    --_surface: var(--a2ui-color-surface, light-dark(#fff, #1b1e25));
    --_subtle: var(--a2ui-color-subtle, light-dark(#f3f4f7, #262a33));
    --_border: var(--a2ui-color-border, light-dark(#dfe2e8, #363b47));
    --_control-border: var(--a2ui-color-control-border, light-dark(#858c9b, #7c8495));
    --_danger: var(--a2ui-color-danger, light-dark(#c0262d, #ff8f8f));
    --_success: var(--a2ui-color-success, light-dark(#15733c, #6fd698));
    --_warning: var(--a2ui-color-warning, light-dark(#8a5a00, #f2c14e));
    --_focus: var(--a2ui-color-focus, var(--_primary));
    --_font-size: var(--a2ui-font-size, 1em);
    --_font-size-small: var(--a2ui-font-size-small, 0.875em);
    --_font-mono: var(--a2ui-font-mono, ui-monospace, monospace);
    --_space: var(--a2ui-space, 0.75rem);
    --_radius: var(--a2ui-radius, 0.5rem);
    --_radius-large: var(--a2ui-radius-large, calc(var(--_radius) * 1.75));
    --_control-height: var(--a2ui-control-height, 2.5rem);
    --_shadow: var(--a2ui-shadow, 0 1px 2px #0000000d);
    font-size: var(--_font-size);
  }
`;
