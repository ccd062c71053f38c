import {ContextProvider} from '@lit/context';
import {fixtureSync} from '@open-wc/testing';
import {surfaceContext} from '../../../components/contract.ts';
import {A2uiText} from '../../../components/basic/text/text.ts';
import {sharedSheetOf} from '../../../src/elements/mounting/host-styles.ts';

customElements.define(A2uiText.tag, A2uiText);
document.adoptedStyleSheets = [sharedSheetOf(A2uiText)];

export async function update(element, props) {
  await Object.assign(element, props).updateComplete;
  return element;
}

/** A Text inside an element that provides its context, as `provider`. */
export function showText(text, {variant, resolveUrl = (url) => url} = {}) {
  const parent = fixtureSync('<div><a2ui-text></a2ui-text></div>');
  parent.provider = new ContextProvider(parent, {
    context: surfaceContext,
    initialValue: {resolveUrl},
  });
  return update(parent.firstChild, {text, variant});
}

/** Its structure, without attributes or the span around a single line. */
export const markupOf = ({shadowRoot}) =>
  shadowRoot.innerHTML
    .replace(/<(\w+) [^>]*>/g, '<$1>')
    .replace(/^(<div>)?<span>(.*)<\/span>/, '$1$2');
