import {css} from 'lit';

/** The box that stands in for media from a host that is not trusted. */
export const waitingRules = css`
  box-sizing: border-box;
  margin: 0;
  border: var(--_border-width) dashed var(--_control-border);
  background: var(--_subtle);
  color: var(--_muted);
  font: inherit;
  font-size: var(--_font-size-small);
  line-height: 1.3;
  white-space: normal;
  overflow-wrap: anywhere;
  cursor: pointer;
`;

/** The words in it that name the host. */
export const waitingHostRules = css`
  color: var(--_link);
  font-weight: var(--_weight-label);
`;
