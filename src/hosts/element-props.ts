import type {A2uiChat} from '../elements/chat/chat.js';
import type {EngineElement} from '../elements/surface/engine-element.js';
import type {A2uiSurface} from '../elements/surface/surface.js';
import type {A2uiPart} from './ai-sdk/part-element.js';

// The chat's tag and event. An import would be left out of the declarations.
export type {} from '../elements/chat/define.js';
export type {} from './ai-sdk/part-element.js';

type SharedProperty =
  | 'engine'
  | 'messages'
  | 'transport'
  | 'src'
  | 'upload'
  | 'lenient'
  | 'disabled'
  | 'trustedOrigins';
type SharedAttributes = {'trusted-origins'?: string | undefined};
type Optional<Element, Name extends keyof Element> = {[Key in Name]?: Element[Key] | undefined};

/** What a template may set on each element. */
export interface ElementProps {
  'a2ui-surface': Optional<A2uiSurface, SharedProperty | 'surfaceId'> &
    SharedAttributes & {
      'surface-id'?: string | undefined;
    };
  'a2ui-provider': Optional<EngineElement, SharedProperty> & SharedAttributes;
  'a2ui-chat': Optional<
    A2uiChat,
    SharedProperty | 'agent' | 'persist' | 'placeholder' | 'textOnly'
  > &
    SharedAttributes & {
      'text-only'?: boolean | undefined;
    };
  'a2ui-part': Optional<A2uiPart, 'chat' | 'content' | 'upload' | 'disabled' | 'trustedOrigins'> &
    SharedAttributes;
}

export type EventName = Extract<keyof GlobalEventHandlersEventMap, `a2ui-${string}`>;
export type Listener<Name extends EventName> =
  ((event: GlobalEventHandlersEventMap[Name]) => unknown) | undefined;
