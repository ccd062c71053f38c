// Importing this defines the elements, and types them in Vue templates.
import type {HTMLAttributes, PublicProps} from 'vue';
import './index.js';
import type {ElementProps, EventName, Listener} from '../hosts/element-props.js';

export {fromVue} from '../hosts/vue/from-vue.js';
export {A2uiHost, A2uiSurface} from '../hosts/vue/surface.js';

type PascalCase<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Capitalize<Head>}${PascalCase<Tail>}`
  : Capitalize<Name>;
type Listeners = {[Name in EventName as `on${PascalCase<Name>}`]?: Listener<Name>};

/** Vue's tools read an element's props from `$props`, as they do a component's. */
type InTemplate<Tag extends keyof ElementProps> = new () => HTMLElementTagNameMap[Tag] & {
  $props: Omit<HTMLAttributes, keyof ElementProps[Tag]> &
    PublicProps &
    ElementProps[Tag] &
    Listeners;
};

declare module 'vue' {
  interface GlobalComponents {
    'a2ui-surface': InTemplate<'a2ui-surface'>;
    'a2ui-provider': InTemplate<'a2ui-provider'>;
    'a2ui-chat': InTemplate<'a2ui-chat'>;
    'a2ui-part': InTemplate<'a2ui-part'>;
  }
}
