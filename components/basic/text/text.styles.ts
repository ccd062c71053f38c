import {css} from 'lit';
import {digitRules} from '../../styles/numbering.styles.js';
import {waitingHostRules, waitingRules} from '../../styles/waiting.styles.js';

/** An agent's language need not be the page's. */
const ownDirection = css`
  unicode-bidi: plaintext;
  text-align: -webkit-match-parent;
  text-align: match-parent;
`;

/** In large type, a compound can be wider than a phone. Shorter words stay whole. */
const hyphenatedLongWords = css`
  hyphens: auto;
  hyphenate-limit-chars: 16 5 5;
  -webkit-hyphenate-limit-before: 7;
  -webkit-hyphenate-limit-after: 6;
`;

// Colour is inherited, so that text is readable on whatever holds it, such as a primary Button.
export const hostStyles = css`
  :host {
    display: block;
    min-width: 0;
    overflow-wrap: break-word;
    white-space: pre-line;
    ${ownDirection}
  }

  :host([data-waiting]) {
    min-height: 10em;
  }

  :host::part(heading),
  :host::part(caption) {
    ${ownDirection}
  }

  :host::part(words) {
    margin: 0;
  }

  :host::part(heading) {
    font-family: var(--_font-heading);
    font-size: 1em;
    font-weight: var(--_weight-heading, 600);
    line-height: 1.25;
    ${hyphenatedLongWords}
  }

  :host::part(h1) {
    font-size: 2em;
    letter-spacing: -0.02em;
  }

  :host::part(h2) {
    font-size: 1.5em;
    letter-spacing: -0.01em;
  }

  :host::part(h3) {
    font-size: 1.25em;
  }

  :host::part(h4) {
    font-size: 1.1em;
  }

  :host::part(caption) {
    color: var(--_muted);
    font-size: var(--_font-size-small);
  }
`;

export const markdownStyles = css`
  p,
  li {
    ${ownDirection}
  }

  h1,
  h2,
  h3,
  h4,
  h5,
  h6,
  p,
  ul,
  ol,
  blockquote,
  pre,
  hr,
  .scroller {
    margin: 0.75em 0 0;
  }

  :first-child,
  li > ul,
  li > ol,
  input + p {
    margin-top: 0;
  }

  a {
    color: var(--_link);
    text-decoration-line: underline;
    text-underline-offset: 0.15em;
    cursor: pointer;
  }

  :focus-visible {
    outline: 2px solid var(--_focus);
    outline-offset: 2px;
  }

  img {
    max-width: 100%;
    border-radius: var(--_radius);
    vertical-align: middle;
  }

  .waiting {
    ${waitingRules}
    max-width: 100%;
    margin-block: 0.125em;
    padding: 0.375em 0.75em;
    border-radius: var(--_radius);
    text-align: start;
  }

  .waiting .description {
    margin-inline: 0.25em;
    color: var(--_text);
  }

  .waiting .host {
    ${waitingHostRules}
  }

  ul,
  ol {
    padding-inline-start: 1.75em;
  }

  ol[data-digits] {
    padding-inline-start: max(1.75em, var(--_digits) * 1ch + 0.75em);
  }

  ${digitRules((hasDigits) => `ol${hasDigits}`)}

  li + li {
    margin-top: 0.25em;
  }

  .task {
    list-style: none;
  }

  .task > input {
    float: inline-start;
    width: 1em;
    height: 1em;
    margin: 0.25em 0 0;
    margin-inline-start: -1.5em;
    font: inherit;
  }

  bdi {
    white-space: nowrap;
  }

  blockquote {
    padding-inline-start: 1em;
    border-inline-start: 3px solid var(--_border);
  }

  hr {
    border: 0;
    border-top: 1px solid var(--_border);
  }

  code,
  pre {
    font-family: var(--_font-mono);
    direction: ltr;
    unicode-bidi: isolate;
    text-align: left;
  }

  [part^='code'] {
    padding: 0.1em 0.35em;
    border-radius: calc(var(--_radius) / 2);
    background: color-mix(in srgb, currentColor 8%, transparent);
    font-size: var(--_font-size-small);
  }

  pre[part] {
    padding: 0.75em 1em;
    border-radius: var(--_radius);
  }

  pre,
  .scroller {
    overflow-x: auto;
  }

  table {
    min-width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.4em 0.75em;
    border-bottom: 1px solid var(--_border);
    vertical-align: top;
    unicode-bidi: plaintext;
  }

  th {
    font-weight: var(--_weight-heading, 600);
  }

  :is(th, td):not([align]) {
    ${ownDirection}
  }

  .chunk {
    white-space: pre-wrap;
    content-visibility: auto;
    contain-intrinsic-block-size: auto 100em;
  }
`;
