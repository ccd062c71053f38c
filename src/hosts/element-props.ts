import type {A2uiChat} from '../elements/chat/chat.js';
import type {A2uiHost} from '../elements/surface/host.js';
import type {A2uiSurface} from '../elements/surface/surface.js';

// The chat's tag and event. An import would be left out of the declarations.
export type {} from '../elements/chat/define.js';

type HostProperty = 'engine' | 'messages' | 'transport' | 'src' | 'upload' | 'lenient' | 'disabled';
type Optional<Element, Name extends keyof Element> = {[Key in Name]?: Element[Key] | undefined};

/** What a template may set on each element. */
export interface ElementProps {
  'a2ui-surface': Optional<A2uiSurface, HostProperty | 'surfaceId'> & {
    'surface-id'?: string | undefined;
  };
  'a2ui-provider': Optional<A2uiHost, HostProperty>;
  'a2ui-chat': Optional<A2uiChat, HostProperty | 'agent' | 'placeholder' | 'textOnly'> & {
    'text-only'?: boolean | undefined;
  };
}

export type EventName = Extract<keyof GlobalEventHandlersEventMap, `a2ui-${string}`>;
export type Listener<Name extends EventName> =
  ((event: GlobalEventHandlersEventMap[Name]) => unknown) | undefined;
