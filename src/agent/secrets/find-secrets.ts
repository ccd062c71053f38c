import {isObscured} from '../../engine/records/plan.js';
import type {Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {ClientMirror} from '../validation/client-mirror.js';
import {type EditableBinding, surfaceBindingsOf} from '../validation/editable-bindings.js';
import {instancesOf} from '../validation/instances.js';
import type {ClientOptions} from '../validation/options.js';

export function obscuredPathsOf(bindings: readonly EditableBinding[]): Keys[] {
  return bindings.filter(({plan}) => isObscured(plan)).map(({keys}) => keys);
}

/** The texts and numbers in a value, as texts. */
export function textsIn(value: Value): string[] {
  if (typeof value === 'object' && value) return Object.values(value).flatMap(textsIn);
  const isText = typeof value === 'number' || (typeof value === 'string' && value !== '');
  return isText ? [String(value)] : [];
}

/** What the agent itself has put into obscured inputs. */
export function secretsSentTo(client: ClientOptions): string[] {
  const mirror = new ClientMirror(client);
  return [...mirror.engine.surfaces.values()].flatMap((surface) => {
    const past = mirror.pastOf(surface);
    if (![...past.plans].some(isObscured)) return [];
    const {shown, earlier} = surfaceBindingsOf(instancesOf(surface), past);
    const paths = obscuredPathsOf([...shown, ...earlier]);
    return paths.flatMap((keys) => textsIn(valueAt(surface.data.value, keys)));
  });
}
