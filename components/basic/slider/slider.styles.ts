import {css} from 'lit';

const thumb = css`
  box-sizing: border-box;
  width: 1.25em;
  height: 1.25em;
  border: 2px solid var(--_link);
  border-radius: 50%;
  background: var(--_control);
  box-shadow: 0 1px 3px #0003;
  appearance: none;
`;

// The input's own background is the track. The filled part ends under the middle of the thumb.
export const sliderStyles = css`
  .line {
    display: grid;
    grid-template-columns: 1fr auto;
    clear: both;
    align-items: baseline;
    column-gap: 0.75em;
  }

  input {
    --_edge: calc(0.625em + (100% - 1.25em) * var(--_fraction));
    align-self: center;
    min-width: 0;
    height: max(1.5em, 24px);
    margin: 0;
    padding-block: calc(max(0.75em, 12px) - 3px);
    border-radius: 3px / max(0.75em, 12px);
    background: linear-gradient(var(--_towards, 90deg), var(--_link) var(--_edge), var(--_border) 0)
      content-box;
    font: inherit;
    appearance: none;
    cursor: pointer;
    print-color-adjust: exact;
  }

  input:dir(rtl) {
    --_towards: 270deg;
  }

  input[aria-invalid] {
    --_link: var(--_danger);
  }

  input:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }

  input::-webkit-slider-thumb {
    ${thumb}
  }
  input::-moz-range-thumb {
    ${thumb}
  }

  .value {
    min-width: var(--_digits);
    color: var(--_muted);
    font-size: var(--_font-size-small);
    font-variant-numeric: tabular-nums;
    line-height: max(1.7em, 24px);
    text-align: end;
  }

  .ends {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    color: var(--_muted);
    font-size: var(--_font-size-small);
    overflow-wrap: anywhere;
  }

  .ends :last-child {
    text-align: end;
  }

  @media (forced-colors: active) {
    input {
      --_link: Highlight;
      --_focus: Highlight;
      --_border: GrayText;
      --_control: Canvas;
      forced-color-adjust: none;
    }
  }
`;
