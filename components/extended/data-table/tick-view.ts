// The tick boxes of a table's rows, and the one above them.
import {html, type TemplateResult} from 'lit';
import {live} from 'lit/directives/live.js';

export interface TickBox {
  name: string;
  state: 'none' | 'some' | 'all';
  isDisabled: boolean;
  onPress(event: MouseEvent): void;
}

/** It fills its cell, for a finger. A label would too, but Firefox ignores one while Shift is held. */
export function renderTickBox({name, state, isDisabled, onPress}: TickBox): TemplateResult {
  return html`<div
    class="choice ${isDisabled ? 'disabled' : ''}"
    @click=${isDisabled ? undefined : onPress}
  >
    <input
      type="checkbox"
      part="table-tick"
      aria-label=${name}
      ?disabled=${isDisabled}
      .checked=${live(state === 'all')}
      .indeterminate=${live(state === 'some')}
    />
  </div>`;
}
