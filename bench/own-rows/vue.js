import {A2uiSurface, fromVue} from 'a2ui-surface/vue';
import {createApp, h} from 'vue';
import {orderRow} from './order-row.js';
import {contenderIn, registerRow} from './ours.js';

registerRow(
  fromVue({
    props: ['title', 'status'],
    emits: ['action'],
    setup:
      (props, {emit}) =>
      () =>
        orderRow(h, props, () => emit('action')),
  }),
);

globalThis.mountPeer = (container) => {
  createApp(A2uiSurface).mount(container);
  return contenderIn(container);
};
