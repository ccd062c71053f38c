import {A2uiSurface, fromReact} from 'a2ui-surface/react';
import {createElement} from 'react';
import {flushSync} from 'react-dom';
import {createRoot} from 'react-dom/client';
import {orderRow} from './order-row.js';
import {contenderIn, registerRow} from './ours.js';

registerRow(fromReact((props) => orderRow(createElement, props, props.onAction)));

globalThis.mountPeer = (container) => {
  flushSync(() => createRoot(container).render(createElement(A2uiSurface)));
  return contenderIn(container);
};
