// What shows in the place of a picture or a link that waits for the person.
import {waitingLabel} from '../../base/waiting.js';
import type {WaitingUrl} from '../../contract.js';

const MIDDLE_BUTTON = 1;

function isolated(words: string, className: string): HTMLElement {
  return Object.assign(document.createElement('bdi'), {className, textContent: words});
}

/** A button with the picture's description, if it is given one, and its host. */
export function createLoadButton(
  {host, proceed}: WaitingUrl,
  description: string,
  locale: string,
): HTMLElement {
  const button = document.createElement('button');
  button.type = 'button';
  button.className = 'waiting';
  if (description) button.append(isolated(description, 'description'), ' ');
  button.append(isolated(waitingLabel(locale, 'loadFrom', {host}), 'host'));
  button.addEventListener('click', (event) => {
    // A component around it may raise its action at any click inside.
    event.stopPropagation();
    proceed();
  });
  return button;
}

/**
 * Makes an `<a>` without an address act as a link that asks first. With one, the browser could
 * follow it from a menu, let it be dragged, or look up its host as the pointer passes.
 */
export function askOnPress(link: HTMLElement, {proceed}: WaitingUrl): void {
  link.role = 'link';
  link.tabIndex = 0;
  link.addEventListener('click', proceed);
  link.addEventListener('auxclick', ({button}) => {
    if (button === MIDDLE_BUTTON) proceed();
  });
  link.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    proceed();
  });
}
