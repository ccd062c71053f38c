// What the A2uiSurface components of the three frameworks share.
import type {A2uiSurface} from '../elements/surface/surface.js';

/** The element's properties that they pass on. `messages` is last, so the others apply to it. */
export const SURFACE_PROPERTIES = [
  'engine',
  'surfaceId',
  'lenient',
  'disabled',
  'trustedOrigins',
  'upload',
  'transport',
  'src',
  'messages',
] as const;

/** The element's events, by the names that they give them. */
export const SURFACE_EVENTS = ['action', 'text', 'error', 'warning', 'message', 'open'] as const;

export type SurfaceProperty = (typeof SURFACE_PROPERTIES)[number];
export type SurfaceProperties = {[Name in SurfaceProperty]?: A2uiSurface[Name] | undefined};
export type SurfaceEventName = (typeof SURFACE_EVENTS)[number];
export type SurfaceEvents = {
  [Name in SurfaceEventName]: GlobalEventHandlersEventMap[`a2ui-${Name}`];
};

/** Sets those that differ from `previous`, and so leaves alone what a script has set itself. */
export function setProperties(
  element: Element,
  properties: SurfaceProperties,
  previous: SurfaceProperties,
): void {
  for (const name of SURFACE_PROPERTIES) {
    if (properties[name] !== previous[name]) Reflect.set(element, name, properties[name]);
  }
}

/** Calls `listener` for each of the element's events, until the result is called. */
export function listenToSurface(
  element: Element,
  listener: (name: SurfaceEventName, event: Event) => void,
): () => void {
  const controller = new AbortController();
  const {signal} = controller;
  for (const name of SURFACE_EVENTS) {
    element.addEventListener(`a2ui-${name}`, (event) => listener(name, event), {signal});
  }
  return () => controller.abort();
}
