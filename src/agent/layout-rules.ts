import type {Catalog} from '../catalog/catalog.js';
import {absoluteKeys, type Scope} from '../engine/data/scope.js';
import type {Surface} from '../engine/surface.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import {quote} from '../protocol/errors.js';
import type {Message} from '../protocol/messages.js';
import type {JsonObject} from '../util/json.js';
import {type Keys, toPointer, valueAt} from '../util/pointer.js';
import {updateDataModel} from './builders.js';
import {asData} from './prompt/as-data.js';
import {ClientMirror} from './validation/client-mirror.js';
import {editableBindingsOf} from './validation/editable-bindings.js';
import {expressionsOf, pathsIn} from './validation/expressions.js';
import {isError} from './validation/finding.js';
import {type Instance, sampleInstances} from './validation/instances.js';
import {PathSet} from './validation/path-set.js';
import {validateMessages} from './validation/validate-messages.js';

/** The data model of each surface, by its id. */
export type SurfaceValues = Readonly<Record<string, JsonObject>>;

/** @internal */
export function layoutRequest(kind: string, example: SurfaceValues): string {
  return `Design the layout for this kind of question: ${asData(kind)}
It is reused with other values each time. Write one block for each surface below, and start it with surface("its id"). Bind every value, so that the key "a" of a surface's data is $/a. Never write a value as a literal, and set no data.
An example of each surface's data, by surface id:
${asData(example)}`;
}

/**
 * What is kept of a model's answer. Data that it wrote would show as if it were real.
 * @internal
 */
export function layoutOf(messages: readonly Message[]): Message[] {
  return messages.filter((message) => !('updateDataModel' in message));
}

/**
 * Each surface's data follows its last message, so that it can show before the others arrive.
 * @internal
 */
export function withValues(layout: readonly Message[], values: SurfaceValues): Message[] {
  const lastMessages = new Map(layout.map((message) => [surfaceIdOf(message), message]));
  return layout.flatMap((message) => {
    const id = surfaceIdOf(message);
    const isDataDue = lastMessages.get(id) === message && Object.hasOwn(values, id);
    return isDataDue ? [message, updateDataModel(id, '/', values[id])] : [message];
  });
}

function pathsReadBy({plan, scope}: Instance, surface: Surface): Keys[] {
  return expressionsOf(plan, surface).flatMap(({pointer, expression}) => {
    // An event's relative paths may read a row that only its component knows, as in a table.
    const isInEvent = pointer.includes('/event/');
    const paths = pathsIn(expression, surface).filter(({absolute}) => absolute || !isInEvent);
    return paths.map((path) => absoluteKeys(path, scope));
  });
}

/** Later rows may lack what the first has, and the row sampled for an empty list has nothing. */
function isRootOrFirstRow({item, index = 0}: Scope): boolean {
  return item !== undefined && index === 0;
}

/** A value that nothing reads was probably written into the layout as a literal. */
function unreadKeys(surface: Surface, instances: readonly Instance[], data: JsonObject): string[] {
  const read = new PathSet(instances.flatMap((instance) => pathsReadBy(instance, surface)));
  return Object.keys(data).filter((key) => !read.overlaps([key]));
}

/** The paths that the layout reads, and that neither the data nor an input fills. */
function emptyPaths(surface: Surface, instances: readonly Instance[], data: JsonObject): Keys[] {
  const editable = new PathSet(editableBindingsOf(instances).map(({keys}) => keys));
  return instances
    .filter(({scope}) => isRootOrFirstRow(scope))
    .flatMap((instance) => pathsReadBy(instance, surface))
    .filter((keys) => valueAt(data, keys) === undefined && !editable.overlaps(keys));
}

function bindingProblems(surface: Surface, data: JsonObject): string[] {
  const instances = sampleInstances(surface);
  const name = quote(surface.id);
  const unread = unreadKeys(surface, instances, data).map(
    (key) => `Nothing on the surface ${name} is bound to ${quote(toPointer([key]))}.`,
  );
  const empty = emptyPaths(surface, instances, data).map(
    (keys) => `The data of the surface ${name} has nothing at ${quote(toPointer(keys))}.`,
  );
  return [...new Set([...unread, ...empty])];
}

/**
 * Why a layout would not show the values of other requests.
 * @internal
 */
export function layoutProblems(
  layout: readonly Message[],
  example: SurfaceValues,
  catalog: Catalog,
): string[] {
  const sent = withValues(layout, example);
  const errors = validateMessages(sent, {catalogs: [catalog]}).filter(isError);
  if (errors.length) return errors.map(({message}) => message);

  const {surfaces} = new ClientMirror({catalogs: [catalog], sent}).engine;
  const ids = Object.keys(example);
  const hasRightSurfaces =
    surfaces.size === ids.length && ids.every((id) => surfaces.get(id)?.root);
  if (!hasRightSurfaces) {
    return [`Create exactly these surfaces, each with a root: ${ids.map(quote).join(', ')}.`];
  }
  return [...surfaces.values()].flatMap((surface) => bindingProblems(surface, example[surface.id]));
}
