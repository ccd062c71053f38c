// Renders the app's components that a surface asks for, as part of the app's own tree.
import {
  Component,
  type ComponentType,
  createElement,
  Fragment,
  memo,
  type ReactNode,
  Suspense,
  useCallback,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import {createPortal} from 'react-dom';
import {type A2uiChild, childTag, type PageChild} from '../../elements/mounting/page/page-child.js';
import type {Json, Value} from '../../util/json.js';
import {parsePath} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import {childrenBySlot} from '../adapted/children-by-slot.js';
import type {Island, IslandState} from '../adapted/island.js';
import {type IslandGroup, NO_BOX, Stage, STAGE_ATTRIBUTE} from '../adapted/stage.js';

export type AppComponent = ComponentType<Record<string, unknown>>;
type ReactIsland = Island<AppComponent>;

/** The props of an element that is a stage. */
export const STAGE_MARK = {[STAGE_ATTRIBUTE]: 'react'};
const NO_GROUPS: readonly IslandGroup<AppComponent>[] = [];

class Boundary extends Component<{island: ReactIsland; children?: ReactNode}> {
  override state = {hasFailed: false};

  static getDerivedStateFromError(): {hasFailed: boolean} {
    return {hasFailed: true};
  }

  override componentDidCatch(error: unknown): void {
    this.props.island.fail(error);
  }

  override render(): ReactNode {
    // One that loads lazily must not make the app around it wait.
    return this.state.hasFailed ? null : createElement(Suspense, null, this.props.children);
  }
}

/** The children go where the record has their ids, but `child` is `children` too. */
function propsOf(island: ReactIsland, {props, status, children}: IslandState): object {
  let all: Value = {...props, ...status} as Json;
  for (const [slot, inSlot] of childrenBySlot(children)) {
    const nodes: unknown = inSlot.map((child) => createElement(ChildView, {key: child.key, child}));
    all = withValue(all, parsePath(slot || 'children').keys, nodes as Json);
  }
  return {
    ...(all as object),
    onChange: island.change,
    ...(island.hasActions && {onAction: island.act}),
  };
}

const IslandView = memo(function IslandView({island}: {island: ReactIsland}): ReactNode {
  const state = useSyncExternalStore(island.subscribe, island.getState);
  useLayoutEffect(() => island.didRender(state), [island, state]);
  const content = createElement(island.component, {...propsOf(island, state)});
  const guarded = createElement(Boundary, {island}, content);
  return createElement('div', {slot: island.slotName, style: NO_BOX}, guarded);
});

function renderGroup({key, parent, islands}: IslandGroup<AppComponent>): ReactNode {
  const views = islands.map((island) => createElement(IslandView, {key: island.slotName, island}));
  return parent ? createPortal(views, parent, key) : createElement(Fragment, {key}, views);
}

export function StageView({stage}: {stage: Stage<AppComponent>}): ReactNode {
  return useSyncExternalStore(stage.subscribe, stage.getGroups, () => NO_GROUPS).map(renderGroup);
}

export function useStage(): Stage<AppComponent> {
  return useState(() => new Stage<AppComponent>())[0];
}

/** The app's components inside a child are rendered here, so they get their parent's context. */
function ChildView({child}: {child: PageChild}): ReactNode {
  const stage = useStage();
  const ref = useCallback(
    (element: A2uiChild | null) => {
      if (element) stage.attach(element);
      element?.show(child);
    },
    [stage, child],
  );
  return createElement(childTag(), {ref, ...STAGE_MARK}, createElement(StageView, {stage}));
}
