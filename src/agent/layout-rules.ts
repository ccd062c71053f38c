import type {Catalog} from '../catalog/catalog.js';
import {absoluteKeys} from '../engine/data/scope.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import {quote} from '../protocol/errors.js';
import type {JsonObject} from '../util/json.js';
import type {Message} from '../protocol/messages.js';
import {toPointer, valueAt} from '../util/pointer.js';
import {updateDataModel} from './builders.js';
import {asData} from './prompt/as-data.js';
import {expressionsOf, pathsIn} from './validation/expressions.js';
import {isError} from './validation/finding.js';
import {fieldsOf} from './validation/inputs.js';
import {sampleInstances} from './validation/instances.js';
import {ClientMirror} from './validation/client-mirror.js';
import {PathSet} from './validation/path-set.js';
import {validateMessages} from './validation/validator.js';

/** The data model of each surface, by its id. */
export type SurfaceValues = Readonly<Record<string, JsonObject>>;

export function layoutRequest(kind: string, example: SurfaceValues): string {
  return `Design the layout for this kind of question: ${asData(kind)}
It is reused with other values each time. Create exactly the surfaces below, bind every value to its path, and never write a value as a literal. Send no updateDataModel.
An example of each surface's data, by surface id:
${asData(example)}`;
}

/** What is kept of a model's answer. Data that it wrote would show as if it were real. */
export const layoutOf = (messages: readonly Message[]): Message[] =>
  messages.filter((message) => !('updateDataModel' in message));

/** Each surface's data follows its last message, so that the first can show while the others are on their way. */
export function withValues(layout: readonly Message[], values: SurfaceValues): Message[] {
  const last = new Map(layout.map((message) => [surfaceIdOf(message), message]));
  return layout.flatMap((message) => {
    const id = surfaceIdOf(message);
    return last.get(id) === message && Object.hasOwn(values, id)
      ? [message, updateDataModel(id, '/', values[id])]
      : [message];
  });
}

/** Why a layout would not show the values of other requests. A value that nothing reads was probably written in as a literal. */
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
  if (surfaces.size !== ids.length || !ids.every((id) => surfaces.get(id)?.root))
    return [`Create exactly these surfaces, each with a root: ${ids.map(quote).join(', ')}.`];

  return [...surfaces.values()].flatMap((surface) => {
    const instances = sampleInstances(surface);
    const reads = instances.flatMap(({plan, scope}) =>
      expressionsOf(plan, surface).flatMap(([pointer, expression]) =>
        // Only a row's own action knows what its relative paths read.
        pathsIn(expression, surface)
          .filter(({absolute}) => absolute || !pointer.includes('/event/'))
          .map((path) => ({keys: absoluteKeys(path, scope), scope})),
      ),
    );
    const [read, typed] = [
      new PathSet(reads.map(({keys}) => keys)),
      new PathSet(fieldsOf(instances).map(({keys}) => keys)),
    ];
    const data = example[surface.id];
    const unread = Object.keys(data).filter((key) => !read.overlaps([key]));
    const missing = reads.filter(
      ({keys, scope}) =>
        scope.item !== undefined &&
        !scope.index &&
        valueAt(data, keys) === undefined &&
        !typed.overlaps(keys),
    );
    return [
      ...new Set([
        ...unread.map(
          (key) =>
            `Nothing on the surface ${quote(surface.id)} is bound to ${quote(toPointer([key]))}.`,
        ),
        ...missing.map(
          ({keys}) =>
            `The data of the surface ${quote(surface.id)} has nothing at ${quote(toPointer(keys))}.`,
        ),
      ]),
    ];
  });
}
