import {css} from 'lit';

// The label floats because a float has no baseline. In a Row, text and buttons then line up with
// the control.
export const fieldStyles = css`
  .label {
    float: inline-start;
    width: 100%;
    margin-bottom: 0.375em;
    font-size: var(--_font-size-small);
    font-weight: var(--_weight-label);
  }

  #control {
    clear: both;
  }

  .note {
    margin-top: 0.375em;
    color: var(--_warning);
    font-size: var(--_font-size-small);
  }

  .error {
    color: var(--_danger);
  }
`;
