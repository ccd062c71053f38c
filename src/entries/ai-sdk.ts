// Importing this defines <a2ui-part>, for the page of an AI SDK chat.
import './index.js';
import {defineElement} from '../elements/surface/define.js';
import {A2uiPart} from '../hosts/ai-sdk/part-element.js';

export {registerCatalog} from '../catalog/registry.js';
export type {SdkChat, SdkMessage, SdkPart} from '../hosts/ai-sdk/sdk-chat.js';
export {A2uiPart, partRef} from '../hosts/ai-sdk/part-element.js';

defineElement('a2ui-part', A2uiPart);
