// A host that shows a conversation again hands a view its tool's first result, although actions may
// have changed it since. Some hosts also keep a state for the view.
import type {App} from '@modelcontextprotocol/ext-apps';
import {A2UI_MEDIA_TYPE} from '../../protocol/media-type.js';
import type {JsonObject} from '../../util/json.js';
import type {Deed} from './deeds.js';
import type {StandingWords} from './words-box.js';

/** This is a stored format. */
interface ViewState {
  readonly messages: readonly JsonObject[];
  readonly deeds: readonly Deed[];
  /** The words that show. */
  readonly words: StandingWords;
}

const FORMAT_VERSION = 1;

export async function saveState(app: App, state: ViewState): Promise<void> {
  const offer = app.getHostCapabilities()?.viewState;
  if (!offer || offer.readOnly) return;
  const stored = {version: FORMAT_VERSION, ...state};
  const fits = new Blob([JSON.stringify(stored)]).size <= offer.maxBytes;
  await app.setViewState(fits ? stored : null).catch(console.warn);
}

/** The saved view as a tool's result, and what the person had done in it. */
export function loadState(app: App): ({result: object} & Omit<ViewState, 'messages'>) | undefined {
  const stored = app.getHostContext()?.viewState;
  if (stored?.version !== FORMAT_VERSION) return undefined;
  const {messages, deeds, words} = stored as unknown as ViewState;
  const content = [
    {type: 'resource', resource: {mimeType: A2UI_MEDIA_TYPE, text: JSON.stringify(messages)}},
  ];
  return {result: {content}, deeds, words};
}
