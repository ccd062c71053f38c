import {html, type TemplateResult} from 'lit';
import {splitAtNumberRuns} from '../../src/util/number-runs.js';

/** A label's text, with its phone numbers and signed amounts in order in a right-to-left page. */
export function labelText(text = ''): string | (string | TemplateResult)[] {
  const parts = splitAtNumberRuns(text);
  if (parts.length === 1) return text;
  return parts.map((part, index) => (index % 2 ? html`<bdi dir="ltr">${part}</bdi>` : part));
}
