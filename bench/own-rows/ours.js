// What our three apps share.
import {basicCatalog, defineCatalog, registerCatalog} from 'a2ui-surface';

const common = (name) => ({$ref: `common_types.json#/$defs/${name}`});
const properties = {
  title: common('DynamicString'),
  status: common('DynamicString'),
  action: common('Action'),
};

export function registerRow(OrderRow) {
  const schema = {catalogId: basicCatalog.id, components: {OrderRow: {properties}}};
  registerCatalog(defineCatalog({schema, extends: basicCatalog, elements: {OrderRow}}));
}

export const contenderIn = (container) => ({
  process: (text) => container.querySelector('a2ui-surface').process(text),
});
