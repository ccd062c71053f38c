import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fromRoot} from '../lib/contenders.js';

function requestsIn(file, isShared) {
  const requests = JSON.parse(readFileSync(fromRoot(`corpus/requests/${file}`), 'utf8'));
  return requests.map(({id, ask, tool}) => ({
    title: id,
    ask,
    data: tool ? {[tool.name]: tool.result} : {},
    isShared,
  }));
}

export const REQUESTS = [
  ...requestsIn('requests.json', true),
  ...requestsIn('more-requests.json', false),
];

/** What a model answered to a request, if the folder has it. */
export function replyTo({title}, folder) {
  const file = join(folder, `${title}.txt`);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}
