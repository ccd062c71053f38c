import {propShape, type Shape} from '../../catalog/definition.js';
import {moveDown, type OnRepair} from '../../protocol/slips.js';
import type {JsonObject} from '../../util/json.js';
import type {OpenRecord} from './spelling.js';

/** What any record may have beside its component's props. */
const COMMON_KEY = /^@|^(weight|checks|accessibility|visible|items|catalogId|metadata)$/;
const ACTION_KEYS = ['event', 'functionCall', 'context'];

function hasKey(shape: Shape, key: string): boolean {
  return shape.type === 'action' ? ACTION_KEYS.includes(key) : propShape(shape, key) !== undefined;
}

/** Moves each key that the component lacks into the one prop that has such a key. */
export function withStrayKeysMoved(open: OpenRecord, onRepair: OnRepair): JsonObject {
  const definition = open.entry.definition();
  const shapes = definition.props;
  const isStray = (key: string): boolean =>
    open.props[key] !== null &&
    !COMMON_KEY.test(key) &&
    !propShape(definition, open.nameOf(key) ?? key);
  /** An optional prop counts only if it is there: a `context` makes no action by itself. */
  const ownersOf = (key: string): string[] =>
    Object.keys(shapes).filter(
      (name) =>
        hasKey(shapes[name], key) && (name in open.props || definition.required.includes(name)),
    );

  let {props} = open;
  for (const key of definition.closed ? Object.keys(props).filter(isStray) : []) {
    const [owner, ...others] = ownersOf(key);
    if (owner === undefined || others.length) continue;
    const isNamed = shapes[owner].type === 'action' && typeof props[owner] === 'string';
    const outer = isNamed ? {...props, [owner]: {name: props[owner]}} : props;
    props = moveDown(outer, owner, (each) => each === key, open.pointer, onRepair);
  }
  return props;
}
