// Importing this defines the elements, and types them in React's JSX.
'use client';
import type {DetailedHTMLProps, HTMLAttributes} from 'react';
import './index.js';
import type {ElementProps, EventName, Listener} from '../hosts/element-props.js';

export {type A2uiProps, fromReact} from '../hosts/react/from-react.js';
export {A2uiHost, A2uiSurface, type A2uiSurfaceProps} from '../hosts/react/surface.js';

/** React listens for the event whose name follows `on`, as it is written. */
type Listeners = {[Name in EventName as `on${Name}`]?: Listener<Name>};

type InJsx<Tag extends keyof ElementProps> = DetailedHTMLProps<
  Omit<HTMLAttributes<HTMLElementTagNameMap[Tag]>, keyof ElementProps[Tag]>,
  HTMLElementTagNameMap[Tag]
> &
  ElementProps[Tag] &
  Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'a2ui-surface': InJsx<'a2ui-surface'>;
      'a2ui-provider': InJsx<'a2ui-provider'>;
      'a2ui-chat': InJsx<'a2ui-chat'>;
      'a2ui-part': InJsx<'a2ui-part'>;
    }
  }
}
