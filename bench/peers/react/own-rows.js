import {basicCatalog, createComponentImplementation} from '@a2ui/react/v0_9';
import {Catalog, CommonSchemas} from '@a2ui/web_core/v0_9';
import {createElement} from 'react';
import {z} from 'zod';
import {orderRow} from '../../own-rows/order-row.js';
import {mount} from './mount.js';

const {DynamicString, Action} = CommonSchemas;
const schema = z.object({title: DynamicString, status: DynamicString, action: Action});
const OrderRow = createComponentImplementation({name: 'OrderRow', schema}, ({props}) =>
  orderRow(createElement, props, props.action),
);
const catalog = new Catalog(
  basicCatalog.id,
  [...basicCatalog.components.values(), OrderRow],
  [...basicCatalog.functions.values()],
);

globalThis.mountPeer = (container) => mount(container, catalog);
