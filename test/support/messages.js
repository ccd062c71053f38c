// Short ways to write v0.9.1 messages.

export const BASIC_ID = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';

const message = (kind, body) => ({version: 'v0.9.1', [kind]: {surfaceId: 'main', ...body}});

export const createSurface = (options) =>
  message('createSurface', {catalogId: BASIC_ID, ...options});
export const setComponents = (components, options) =>
  message('updateComponents', {components, ...options});
export const setData = (path, value, options) =>
  message('updateDataModel', {path, ...(value !== undefined && {value}), ...options});
export const deleteSurface = (options) => message('deleteSurface', options);

/** A component record: `record('Text', 'title', {text: 'Hi'})`. */
export const record = (component, id, props) => ({id, component, ...props});
export const bind = (path) => ({path});
export const invoke = (call, args) => ({call, args});
export const event = (name, context) => ({event: {name, ...(context && {context})}});
export const template = (path, componentId) => ({path, componentId});

/** A Button and its label, which is also the name of its action. */
export const labelledButton = (label, context, props) => [
  record('Button', label, {child: `${label}-label`, action: event(label, context), ...props}),
  record('Text', `${label}-label`, {text: label}),
];

/** Whether a record has `id` as a child. A text, label or action may be spelled like an id. */
function refersTo(entry, id) {
  const {id: _id, component: _type, text: _text, label: _label, action: _action, ...props} = entry;
  return JSON.stringify(props).includes(JSON.stringify(id));
}

function withRoot(records) {
  const ids = records.map(({id}) => id);
  if (ids.includes('root')) return records;
  const children = ids.filter((id) => !records.some((entry) => refersTo(entry, id)));
  return [record('Column', 'root', {children}), ...records];
}

/**
 * The messages of a whole surface. Without a `root` among the records, a Column holds each one
 * that no other names.
 */
export function surfaceOf(records, data, options) {
  const target = options?.surfaceId && {surfaceId: options.surfaceId};
  const messages = [createSurface(options), setComponents(withRoot(records.flat()), target)];
  if (data) messages.push(setData('/', data, target));
  return messages;
}
