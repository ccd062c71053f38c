import {
  createElement,
  type HTMLAttributes,
  type ReactNode,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import type {A2uiSurface as SurfaceElement} from '../../elements/surface/surface.js';
import {NO_BOX} from '../adapted/stage.js';
import {
  listenToSurface,
  setProperties,
  SURFACE_EVENTS,
  SURFACE_PROPERTIES,
  type SurfaceEventName,
  type SurfaceEvents,
  type SurfaceProperties,
} from '../surface-binding.js';
import {STAGE_MARK, StageView, useStage} from './islands.js';

type Listeners = {
  [Name in SurfaceEventName as `on${Capitalize<Name>}`]?:
    ((event: SurfaceEvents[Name]) => unknown) | undefined;
};

export interface A2uiSurfaceProps
  extends SurfaceProperties, Listeners, Omit<HTMLAttributes<SurfaceElement>, keyof Listeners> {
  ref?: Ref<SurfaceElement>;
}

const listenerProp = (name: SurfaceEventName): keyof Listeners =>
  `on${name[0].toUpperCase()}${name.slice(1)}` as keyof Listeners;

const OWN_PROPS = new Set<string>([...SURFACE_PROPERTIES, ...SURFACE_EVENTS.map(listenerProp)]);

/** `<a2ui-surface>`, which can also show the app's own components. */
export function A2uiSurface({ref, children, ...props}: A2uiSurfaceProps): ReactNode {
  const stage = useStage();
  const element = useRef<SurfaceElement>(null);
  const applied = useRef<A2uiSurfaceProps>({});

  useLayoutEffect(() => {
    const surface = element.current!;
    stage.attach(surface);
    return listenToSurface(surface, (name, event) => {
      applied.current[listenerProp(name)]?.(event as never);
    });
  }, [stage]);
  // React itself sets no property on an element that a server has rendered.
  useLayoutEffect(() => {
    const previous = applied.current;
    applied.current = props;
    setProperties(element.current!, props, previous);
  });
  useImperativeHandle(ref, () => element.current!, []);

  const attributes = Object.entries(props).filter(([name]) => !OWN_PROPS.has(name));
  return createElement(
    'a2ui-surface',
    {...Object.fromEntries(attributes), ...STAGE_MARK, 'surface-id': props.surfaceId, ref: element},
    children,
    createElement(StageView, {stage}),
  );
}

/** Lets the bare elements inside it, such as `<a2ui-chat>`, show the app's own components. */
export function A2uiHost({children}: {children?: ReactNode}): ReactNode {
  const stage = useStage();
  const ref = useCallback(
    (element: Element | null) => {
      if (element) stage.attach(element);
    },
    [stage],
  );
  const props = {ref, style: NO_BOX, ...STAGE_MARK};
  return createElement('div', props, children, createElement(StageView, {stage}));
}
