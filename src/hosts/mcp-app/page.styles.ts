import {css} from 'lit';

/** A variable that the host does not give leaves its token unset, so our own value applies. */
export const pageStyles = css`
  html {
    color-scheme: light dark;
    font-family: var(--font-sans, system-ui, sans-serif);
    --a2ui-color-text: var(--color-text-primary);
    --a2ui-color-muted: var(--color-text-secondary);
    --a2ui-color-surface: var(--color-background-primary);
    --a2ui-color-subtle: var(--color-background-secondary);
    --a2ui-color-border: var(--color-border-primary);
    --a2ui-color-focus: var(--color-ring-primary);
    --a2ui-color-info: var(--color-text-info);
    --a2ui-color-danger: var(--color-text-danger);
    --a2ui-color-success: var(--color-text-success);
    --a2ui-color-warning: var(--color-text-warning);
    --a2ui-font-size: var(--font-text-md-size);
    --a2ui-font-mono: var(--font-mono);
    --a2ui-font-weight-label: var(--font-weight-medium);
    --a2ui-font-weight-heading: var(--font-weight-semibold);
    --a2ui-radius: var(--border-radius-md);
    --a2ui-radius-large: var(--border-radius-xl);
    --a2ui-border-width: var(--border-width-regular);
    --a2ui-shadow: var(--shadow-sm);
    --a2ui-shadow-large: var(--shadow-lg);
  }

  body {
    margin: 0;
    padding: var(--safe-area, 0);
  }

  main {
    padding: 0.75rem;
  }

  /* The frame may be taller than the screen, so a dialog opens where the person is looking. */
  a2ui-surface::part(dialog) {
    margin-block: 0 auto;
    transform: translateY(clamp(2rem, var(--pressed-at, 0px) - 50%, 100dvh - 100% - 2rem));
  }
`;
