// An engine with no DOM, and a tree drawn into plain objects.
import {headlessCatalogs} from '../../catalogs/headless.ts';
import {Catalog} from '../../src/catalog/catalog.ts';
import {Engine} from '../../src/engine/engine.ts';
import {Actions} from '../../src/engine/interaction/actions.ts';
import {CheckMessages} from '../../src/engine/interaction/check-messages.ts';
import {Editing} from '../../src/engine/interaction/editing.ts';
import {Tree} from '../../src/engine/tree/tree.ts';
import {allVersions} from '../../src/engine/versions/all.ts';
import {registerVersion} from '../../src/engine/versions/registry.ts';

allVersions.forEach(registerVersion);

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
    placeholder: node.placeholder,
    props,
    failures: node.failures,
    children,
  };
}

/** Draws into plain objects, and notes the URLs that are opened. */
function plainRenderer({opened, asked}) {
  const ignored = [
    ...['setState', 'arrange', 'arrangeRoot', 'willMove', 'flushed', 'reveal', 'runLater'],
  ];
  return {
    ...Object.fromEntries(ignored.map((name) => [name, () => {}])),
    site: {
      baseUrl: 'https://app.example/',
      trusts: ({origin}) => origin === 'https://app.example',
      hasReleased: () => false,
    },
    create: () => ({props: {}, held: {}}),
    set(node, name, value) {
      node.view.props[name] = value;
    },
    isLost: () => false,
    keepsWindow: () => false,
    markdownProperty: () => undefined,
    hasOwnFault: () => false,
    showOwnFault() {},
    hold(node, name, urls) {
      node.view.held[name] = urls;
    },
    open: (url) => opened.push(url),
    askToOpen: ({host}) => asked.push(host),
  };
}

/** Shows the surface "main". `channel` is the way by which all of its messages come in. */
export function start(messages = [], options = {}, channel) {
  const engine = new Engine({catalogs: DRAWABLE, ...options});
  const log = {errors: [], actions: [], sent: [], opened: [], asked: []};
  engine.subscribe({
    onError: (error) => log.errors.push(error),
    onMessage: (message) => log.sent.push(message),
  });
  let tree;
  let editing;
  let actions;
  let notices = [];
  const display = {
    announce(action) {
      log.actions.push(action);
      return {isCancelled: false, promises: []};
    },
    showNotices(shown) {
      notices = shown;
    },
  };

  function nodes() {
    const surface = engine.surfaces.get('main');
    if (!surface) return [];
    if (tree?.surface.identity !== surface.identity) {
      tree = new Tree(surface, plainRenderer(log), 'en');
      editing = new Editing(tree);
      actions = new Actions(tree, new CheckMessages(tree), display);
    }
    tree.follow(surface, 'en');
    actions.outbox.show();
    return tree.filter((node) => node.view);
  }

  const find = (id, index = 0) => nodes().filter((node) => node.id === id)[index];
  function input(id, values, index) {
    const node = find(id, index);
    editing.input(node, values);
  }

  engine.core.process(messages, channel);
  return {
    ...log,
    engine,
    nodes,
    find,
    input,
    notices() {
      nodes();
      return notices;
    },
    send: (...sent) => engine.core.process(sent.flat(), channel),
    data: () => JSON.parse(JSON.stringify(engine.surfaces.get('main').data.value)),
    texts: () => nodes().flatMap(({view}) => view.props.text ?? []),
    outline: () => outline(nodes()[0]),
    type: (id, value, index) => input(id, {value}, index),
    compose(id, isOn) {
      const node = find(id);
      if (isOn) editing.startComposition(node);
      else editing.endComposition();
    },
    press(id, index) {
      const node = find(id, index);
      actions.press({node, isGesture: true, time: performance.now()});
    },
  };
}
