import {provideBrowserGlobalErrorListeners} from '@angular/core';
import {createCustomElement} from '@angular/elements';
import {bootstrapApplication} from '@angular/platform-browser';
import {App} from './app';
import {Rating} from './rating';

bootstrapApplication(App, {providers: [provideBrowserGlobalErrorListeners()]})
  .then(({injector}) =>
    customElements.define('shop-rating', createCustomElement(Rating, {injector})),
  )
  // The renderer loads after the page has been drawn, and finds the properties that Angular has set.
  .then(() => import('./catalog'))
  .catch(console.error);
