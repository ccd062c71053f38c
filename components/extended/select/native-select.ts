import {html, nothing, type TemplateResult} from 'lit';
import {live} from 'lit/directives/live.js';
import {attributes} from '../../base/attributes.js';
import {glyph} from '../../basic/icon/glyph.js';
import {selectLabel} from './select-labels.js';
import {CHEVRON, type SelectView} from './select-view.js';

function renderOption(value: string, label: string, isSelected: boolean): TemplateResult {
  return html`<option value=${value} .selected=${live(isSelected)}>${label}</option>`;
}

/** Its first option empties it, unless one of the agent's does. */
export function renderNativeSelect(view: SelectView): TemplateResult {
  const {options} = view;
  const chosen = view.chosen.at(0);
  const hasBlank = options.some(({value}) => value === '');
  const blankLabel = chosen ? selectLabel(view.locale, 'noSelection') : view.placeholder;
  const onChange = (event: Event): void => {
    const picked = (event.target as HTMLSelectElement).value;
    view.choose(options.filter(({value}) => String(value) === picked));
  };
  return html`<div class="native">
    <select
      id="control"
      class=${chosen ? 'control' : 'control empty'}
      part="input"
      ${attributes(view.controlAttributes)}
      @change=${onChange}
    >
      ${hasBlank ? nothing : renderOption('', blankLabel, !chosen)}
      ${options.map(({value, label}) => renderOption(String(value), label, value === chosen?.value))}
    </select>
    ${glyph(CHEVRON)}
  </div>`;
}
