import {type Component, defineComponent, h, onMounted, shallowRef, toRaw, watch} from 'vue';
import type {A2uiSurface as SurfaceElement} from '../../elements/surface/surface.js';
import {NO_BOX, Stage} from '../adapted/stage.js';
import {
  listenToSurface,
  setProperties,
  SURFACE_EVENTS,
  SURFACE_PROPERTIES,
  type SurfaceEventName,
  type SurfaceEvents,
  type SurfaceProperties,
} from '../surface-binding.js';
import {STAGE_MARK, StageView} from './islands.js';

type Emits = {[Name in SurfaceEventName]: (event: SurfaceEvents[Name]) => void};

const FLAG = {type: Boolean, default: undefined};
const PROPS = {
  ...Object.fromEntries(SURFACE_PROPERTIES.map((name) => [name, null])),
  lenient: FLAG,
  disabled: FLAG,
};

/** `<a2ui-surface>`, which can also show the app's own components. Its `$el` is that element. */
export const A2uiSurface = defineComponent<SurfaceProperties, Emits>(
  (props, {emit, slots}) => {
    const stage = new Stage<Component>();
    const element = shallowRef<SurfaceElement>();
    const rawProps = (): SurfaceProperties =>
      Object.fromEntries(SURFACE_PROPERTIES.map((name) => [name, toRaw(props[name])]));

    onMounted(() => {
      const surface = element.value!;
      stage.attach(surface);
      listenToSurface(surface, emit as (name: SurfaceEventName, event: Event) => void);
      watch(rawProps, (now, before = {}) => setProperties(surface, now, before), {immediate: true});
      // The element is not told of a change in place, unless it is given the list again.
      const assignAgain = (): void => setProperties(surface, {messages: toRaw(props.messages)}, {});
      watch(() => props.messages, assignAgain, {deep: true});
    });

    return () =>
      h('a2ui-surface', {ref: element, 'surface-id': props.surfaceId, ...STAGE_MARK}, [
        slots.default?.(),
        h(StageView, {stage}),
      ]);
  },
  {name: 'A2uiSurface', props: PROPS as never, emits: [...SURFACE_EVENTS]},
);

/** Lets the bare elements inside it, such as `<a2ui-chat>`, show the app's own components. */
export const A2uiHost = defineComponent({
  name: 'A2uiHost',
  setup(_props, {slots}) {
    const stage = new Stage<Component>();
    const element = shallowRef<Element>();
    onMounted(() => stage.attach(element.value!));
    return () =>
      h('div', {ref: element, style: NO_BOX, ...STAGE_MARK}, [
        slots.default?.(),
        h(StageView, {stage}),
      ]);
  },
});
