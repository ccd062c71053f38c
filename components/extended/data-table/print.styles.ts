import {css} from 'lit';

/** Paper does not scroll, so the table takes all the height that it needs, and fits the width. */
export const printStyles = css`
  @media screen {
    .print-only {
      display: none;
    }
  }

  @media print {
    .bar,
    .print-only {
      break-after: avoid;
    }

    .scroller {
      display: block;
      max-height: none !important;
      overflow: visible;
      border: 0;
      background: none;
      outline: none;
    }

    /* The page's own margins take some of the width. */
    table {
      font-size: min(1em, 90vw / var(--_printed-width, 1));
    }

    :is(thead, tfoot) :is(th, td) {
      position: static;
    }

    /* As a footer it would be repeated, and read as the total of each page. */
    tfoot {
      display: table-row-group;
      break-before: avoid;
    }

    th,
    td {
      padding: 0.4em 0.5em;
      white-space: normal;
    }

    th:has(button) {
      padding-inline: 0.5em;
    }

    /* Chromium leaves a button blank where it repeats the headings on later pages. */
    th button {
      display: contents;
      text-align: inherit;
    }

    th svg,
    .search:has(:placeholder-shown),
    .actions,
    .before,
    .after {
      display: none;
    }

    .row {
      height: auto;
      break-inside: avoid;
    }

    .prose {
      min-width: 6em;
    }

    .code:not(.prose),
    .figures {
      white-space: nowrap;
    }

    .prose .figures {
      white-space: normal;
    }
  }
`;
