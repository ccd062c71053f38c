// The templates are compiled in the page, before the clock starts.
import '@angular/compiler';
import {Component, EventEmitter} from '@angular/core';
import {bootstrapApplication} from '@angular/platform-browser';
import {A2uiSurface, fromAngular} from 'a2ui-surface/angular';
import {contenderIn, registerRow} from './ours.js';

const OrderRow = Component({
  selector: 'order-row',
  inputs: ['title', 'status'],
  outputs: ['action'],
  template: `<div style="display: flex; gap: 8px">
    <strong>{{ title }}</strong><span>{{ status }}</span>
    <button type="button" (click)="action.emit()">Open</button>
  </div>`,
})(
  class {
    action = new EventEmitter();
  },
);
registerRow(fromAngular(OrderRow));

globalThis.mountPeer = (container) => {
  const app = {selector: container.localName, imports: [A2uiSurface], template: '<a2ui-surface />'};
  bootstrapApplication(Component(app)(class {}));
  return contenderIn(container);
};
