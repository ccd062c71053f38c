import {css} from 'lit';

// A chip's native input lies over it, unseen, and takes the clicks and the focus ring.
export const choicePickerStyles = css`
  :host {
    text-align: start;
  }

  #control {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }

  #control.chips {
    flex-flow: row wrap;
  }

  .control {
    clear: both;
    margin-bottom: 0.625em;
  }

  .control + #control {
    max-height: 16em;
    margin-block: -4px;
    padding: 4px;
    overflow-y: auto;
  }

  .choice {
    flex: none;
  }

  .chip {
    position: relative;
    padding: 0.375em 0.875em;
    border: var(--_border-width) solid var(--_control-border);
    border-radius: calc(var(--_radius-button) * 2.5);
    background: var(--_control);
    font-size: var(--_font-size-small);
    font-weight: var(--_weight-label);
    overflow-wrap: anywhere;
    cursor: pointer;
    transition: background-color var(--_duration);
  }

  .chip:hover:not(.disabled) {
    background-color: var(--_hover, var(--_subtle));
  }

  .chip.disabled {
    cursor: not-allowed;
  }

  .chip input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  [aria-invalid] .chip {
    border-color: var(--_danger);
  }

  .chip.selected {
    --_hover: var(--_primary-hover);
    border-color: var(--_link);
    background: var(--_primary);
    color: var(--_on-primary);
    print-color-adjust: exact;
  }

  [role='status'] {
    color: var(--_muted);
    font-size: var(--_font-size-small);
  }

  @media print {
    .control + #control {
      max-height: none;
    }
  }

  @media (forced-colors: active) {
    .chip.selected {
      --_hover: SelectedItem;
      --_focus: CanvasText;
      border-color: SelectedItem;
      background: SelectedItem;
      color: SelectedItemText;
      forced-color-adjust: none;
    }
  }
`;
