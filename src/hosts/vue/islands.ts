// Renders the app's components that a surface asks for, as part of the app's own tree.
import {
  type Component,
  defineComponent,
  Fragment,
  h,
  onErrorCaptured,
  onMounted,
  onUnmounted,
  onUpdated,
  type PropType,
  shallowRef,
  type Slots,
  Teleport,
  triggerRef,
  type VNode,
} from 'vue';
import {type A2uiChild, childTag, type PageChild} from '../../elements/mounting/page/page-child.js';
import {childrenBySlot} from '../adapted/children-by-slot.js';
import type {Island} from '../adapted/island.js';
import {type IslandGroup, NO_BOX, Stage, STAGE_ATTRIBUTE} from '../adapted/stage.js';
import {componentProps} from './component-props.js';

/** The props of an element that is a stage. */
export const STAGE_MARK = {[STAGE_ATTRIBUTE]: 'vue'};
/** How Vue's builds for development and for production name an error in an event handler. */
const IN_HANDLER = /event handler$|#runtime-[56]$/;

/** Makes a render that calls the result depend on a value outside Vue's own state. */
function useExternal<State>(
  subscribe: (listener: () => void) => () => void,
  read: () => State,
): () => State {
  const reader = shallowRef(read);
  onUnmounted(subscribe(() => triggerRef(reader)));
  return () => reader.value();
}

function slotsFor(children: readonly PageChild[]): Slots {
  const entries = [...childrenBySlot(children)].map(([slot, inSlot]) => [
    slot || 'default',
    () => inSlot.map((child) => h(ChildView, {key: child.key, child})),
  ]);
  return Object.fromEntries(entries) as Slots;
}

const IslandView = defineComponent({
  props: {island: {type: Object as PropType<Island<Component>>, required: true}},
  setup({island}) {
    const getState = useExternal(island.subscribe, island.getState);
    let state = island.getState();
    onMounted(() => island.didRender(state));
    onUpdated(() => island.didRender(state));
    onErrorCaptured((error, _instance, where) => {
      // A handler that throws leaves the component whole, so that is the app's to deal with.
      if (IN_HANDLER.test(where)) return true;
      island.fail(error);
      return false;
    });
    return () => {
      state = getState();
      const content = h(island.component, componentProps(island, state), slotsFor(state.children));
      return h('div', {slot: island.slotName, style: NO_BOX}, [content]);
    };
  },
});

function renderGroup({key, parent, islands}: IslandGroup<Component>): VNode {
  const views = islands.map((island) => h(IslandView, {key: island.slotName, island}));
  return parent ? h(Teleport, {key, to: parent}, views) : h(Fragment, {key}, views);
}

export const StageView = defineComponent({
  props: {stage: {type: Object as PropType<Stage<Component>>, required: true}},
  setup({stage}) {
    const getGroups = useExternal(stage.subscribe, stage.getGroups);
    return () => getGroups().map(renderGroup);
  },
});

/** The app's components inside a child are rendered here, so they get what their parent provides. */
const ChildView: Component = defineComponent({
  props: {child: {type: Object as PropType<PageChild>, required: true}},
  setup(props) {
    const stage = new Stage<Component>();
    const element = shallowRef<A2uiChild>();
    const show = (): void => {
      if (element.value) stage.attach(element.value);
      element.value?.show(props.child);
    };
    onMounted(show);
    onUpdated(show);
    return () => h(childTag(), {ref: element, ...STAGE_MARK}, [h(StageView, {stage})]);
  },
});
