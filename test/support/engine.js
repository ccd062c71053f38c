// An engine with no DOM, and a tree drawn into plain objects.
import {Engine} from '../../src/engine/engine.ts';
import {Interaction} from '../../src/engine/tree/interaction.ts';
import {Tree} from '../../src/engine/tree/tree.ts';
import {headlessCatalogs} from '../../src/engine/versions/headless.ts';
import {Catalog} from '../../src/catalog/catalog.ts';
import {registerVersions} from '../../src/engine/versions/index.ts';

registerVersions();

/** The same catalog with a stand-in element for each component, so that its props are resolved. */
export const drawable = (catalog) =>
  new Catalog({
    extends: catalog,
    elements: Object.fromEntries([...catalog.components.keys()].map((name) => [name, 'x-any'])),
  });

const DRAWABLE = headlessCatalogs.map(drawable);

/** What a tree shows, as plain data. */
export function outline(node) {
  if (!node?.view) return undefined;
  const children = node.groups.flatMap(({slot, nodes}) =>
    nodes
      .map(outline)
      .filter(Boolean)
      .map((child) => ({slot, ...child})),
  );
  const props = Object.fromEntries(
    Object.entries(node.view.props).filter(([, value]) => value !== undefined),
  );
  return {
    id: node.id,
    type: node.plan.type,
    standIn: node.standIn,
    props,
    failures: node.failures,
    children,
  };
}

export function start(messages = [], options = {}, origin) {
  const engine = new Engine({catalogs: DRAWABLE, ...options});
  const [errors, actions, sent, opened] = [[], [], [], []];
  engine.subscribe({
    onError: (error) => errors.push(error),
    onMessage: (message) => sent.push(message),
  });
  const renderer = {
    create: () => ({props: {}}),
    set: (node, name, value) => void (node.view.props[name] = value),
    raise: (action) => actions.push(action) > 0,
    open: (url) => opened.push(url),
    baseUrl: 'https://app.example/',
    ...Object.fromEntries(
      [
        'setState',
        'arrange',
        'willMove',
        'flushed',
        'hasOwnFault',
        'reveal',
        'offerRetry',
        'defer',
      ].map((name) => [name, () => {}]),
    ),
  };
  let tree;
  let interaction;
  const nodes = () => {
    const surface = engine.surfaces.get('main');
    if (!surface) return [];
    if (tree?.surface.lineage !== surface.lineage)
      interaction = new Interaction((tree = new Tree(surface, renderer, 'en')));
    tree.follow(surface, 'en');
    const all = [];
    tree.root?.visit((node) => node.view && all.push(node));
    return all;
  };
  const find = (id, index = 0) => nodes().filter((node) => node.id === id)[index];
  engine.process(messages, origin);
  return {
    engine,
    errors,
    actions,
    sent,
    opened,
    nodes,
    find,
    send: (...input) => engine.process(input.flat(), origin),
    data: () => JSON.parse(JSON.stringify(engine.surfaces.get('main').data.value)),
    texts: () => nodes().flatMap(({view}) => view.props.text ?? []),
    outline: () => outline(nodes()[0]),
    type(id, value, index) {
      const node = find(id, index);
      interaction.input(node, {value});
    },
    compose(id, isOn) {
      const node = find(id);
      interaction.compose(node, isOn);
    },
    press(id, index) {
      const node = find(id, index);
      interaction.activate(node, {}, true);
    },
  };
}
