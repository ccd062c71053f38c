import {css} from 'lit';

export const fileUploadStyles = css`
  .zone,
  li {
    display: flex;
    align-items: center;
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_control);
    color: var(--_text);
  }

  .zone {
    position: relative;
    clear: both;
    padding: 1em;
    border-style: dashed;
    border-color: var(--_control-border);
    transition:
      border-color var(--_duration),
      background-color var(--_duration);
  }

  .zone:has(:enabled):hover,
  .zone.dragging {
    border-color: var(--_link);
    background: color-mix(in srgb, var(--_primary) 5%, var(--_control));
  }

  .zone.dragging {
    border-style: solid;
  }

  .zone:has([aria-invalid]) {
    --_focus: var(--_danger);
    border-color: var(--_danger);
  }

  .zone:has(:focus-visible) {
    outline: 2px solid var(--_focus);
    outline-offset: -1px;
  }

  .zone:has(:disabled) {
    --_link: var(--_muted);
    --_tint: var(--_border);
    border-color: var(--_border);
    background: var(--_subtle);
    color: var(--_muted);
  }

  /* The native input covers the zone, so pressing, focus and naming are the browser's own. */
  #control {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    font-size: 0;
    cursor: pointer;
  }

  #control:disabled {
    cursor: not-allowed;
  }

  b {
    color: var(--_link);
    font-weight: var(--_weight-label);
  }

  .drop {
    display: inline-block;
  }

  svg {
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: var(--_icon-stroke);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    margin-top: 0.5em;
    padding: 0.5em;
  }

  .preview {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75em;
    height: 2.75em;
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.75);
    background: var(--_subtle);
    color: var(--_muted);
  }

  .zone .preview {
    background: var(--_tint);
    color: var(--_link);
  }

  canvas {
    width: 100%;
  }

  .about {
    flex: 1;
    min-width: 0;
    margin-inline: 0.75em 0.25em;
    overflow-wrap: anywhere;
  }

  .name,
  .detail,
  li .borderless {
    font-size: var(--_font-size-small);
  }

  /* A long name is cut, and never widens the field. */
  .name {
    overflow: hidden;
    contain: inline-size;
    font-weight: var(--_weight-label);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .detail {
    color: var(--_muted);
  }

  .limits::first-letter {
    text-transform: uppercase;
  }

  .stored .detail :first-child {
    color: var(--_success);
  }

  .failed .detail {
    color: var(--_danger);
  }

  li .button {
    flex: none;
  }

  progress {
    display: block;
    width: 100%;
    height: 0.25em;
    margin-top: 0.25em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    background: var(--_border);
    appearance: none;
  }

  progress:indeterminate {
    background: linear-gradient(90deg, var(--_border) 35%, var(--_primary), var(--_border) 65%) 0
      0 / 200%;
    animation: sweep calc(var(--_duration) * 10) linear infinite;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--_primary);
    transition: width var(--_duration);
  }

  progress:not(:indeterminate)::-moz-progress-bar {
    background: var(--_primary);
  }

  progress:indeterminate::-moz-progress-bar {
    background: none;
  }

  @keyframes sweep {
    to {
      background-position: -200%;
    }
  }

  /* Only a phone or a tablet opens its camera for a file input, and neither is dropped on. */
  .camera {
    display: none;
    width: 100%;
    margin-top: 0.5em;
  }

  @media (pointer: coarse) {
    .camera {
      display: flex;
    }

    .drop {
      display: none;
    }
  }

  @media (forced-colors: active) {
    progress {
      height: 1em;
      appearance: auto;
    }
  }
`;
