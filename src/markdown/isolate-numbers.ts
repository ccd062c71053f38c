import {splitAtNumberRuns} from '../util/number-runs.js';
import {view, type View} from './view.js';

function isolateIn(item: View): View[] {
  if (typeof item !== 'string') {
    const {tag, children, attributes} = item;
    return [tag === 'code' ? item : view(tag, isolateNumbers(children), attributes)];
  }
  return splitAtNumberRuns(item)
    .map((part, index) => (index % 2 ? view('bdi', [part], {dir: 'ltr'}) : part))
    .filter((part) => part !== '');
}

/** Keeps each phone number and signed amount in order, and on one line. */
export function isolateNumbers(views: readonly View[]): View[] {
  return views.flatMap(isolateIn);
}
