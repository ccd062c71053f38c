import {readFileSync} from 'node:fs';
import {catalogPrompt, extendedCatalog} from 'a2ui-surface/agent';
import {fromRoot, loadOurs, loadPeer} from '../lib/contenders.js';

const OPENUI_STYLES = 'bench/peers/openui/node_modules/@openuidev/react-ui/dist/styles/index.css';

export function ours(script = fromRoot('dist/a2ui-full.js')) {
  return {
    ...loadOurs(script),
    folder: 'notation',
    prompt: catalogPrompt(extendedCatalog),
    opening: /<a2ui/,
    isValid: ({modelCalls}) => modelCalls === 1,
  };
}

export async function openUi() {
  const peer = await loadPeer('openui', {packageName: '@openuidev/react-ui'});
  // Its packages are there only now.
  const {isValid, promptFor} = await import('../peers/openui/language.js');
  return {
    ...peer,
    styles: readFileSync(fromRoot(OPENUI_STYLES), 'utf8'),
    folder: 'openui',
    prompt: promptFor(),
    opening: /```|^root\b/m,
    isValid: ({reply}) => isValid(reply),
  };
}
