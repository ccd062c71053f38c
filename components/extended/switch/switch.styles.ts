import {css} from 'lit';

// The input is the track, and its `::before` the thumb.
export const switchStyles = css`
  .choice input {
    --_thumb: light-dark(var(--_control), var(--_text));
    align-items: center;
    width: 2.25em;
    height: 1.25em;
    margin-top: calc((1lh - 1.25em) / 2);
    border-radius: 1em;
    background: var(--_control-border);
    appearance: none;
    print-color-adjust: exact;
  }

  .choice input:checked {
    --_thumb: var(--_on-primary);
    --_travel: 1em;
    background: var(--_primary);
  }

  .choice input[role]::before {
    content: '';
    width: 1em;
    height: 1em;
    margin-inline-start: calc(0.125em - var(--_border-width) + var(--_travel, 0em));
    border-radius: 50%;
    background: var(--_thumb);
    clip-path: none;
    transition: margin var(--_duration);
  }

  .choice span:not(:empty) {
    margin-inline-start: 0.625em;
  }

  @media (forced-colors: active) {
    .choice input {
      --_control: CanvasText;
      --_text: CanvasText;
      --_control-border: Canvas;
      --_primary: SelectedItem;
      --_on-primary: SelectedItemText;
      --_focus: Highlight;
      border-color: CanvasText !important;
      forced-color-adjust: none;
    }
  }
`;
