import type {Surface} from '../../engine/surface.js';
import {invalid} from '../../protocol/errors.js';
import {isDeeperThan} from '../../protocol/limits.js';
import {getOwn, type Value} from '../../util/json.js';
import {type Keys, parsePath, toPointer} from '../../util/pointer.js';
import type {SurfacePast} from '../validation/client-mirror.js';
import {type EditableBinding, editableBindingsOf} from '../validation/editable-bindings.js';
import type {Instance} from '../validation/instances.js';
import type {ActionOptions} from '../validation/options.js';

/** A surface, as an action is checked against it. */
export interface Form {
  readonly surface: Surface;
  /** Those of the components that show. */
  readonly bindings: readonly EditableBinding[];
  /** Every path that a person can change, or could on an earlier step. */
  readonly editable: readonly Keys[];
  /** The client's copy of the data, if the surface asked for it. */
  readonly dataModel: Value;
}

export type FormOptions = Pick<ActionOptions, 'dataModels' | 'editable'>;

export interface ShownSurface {
  readonly surface: Surface;
  readonly instances: readonly Instance[];
  readonly past: SurfacePast;
}

/** The bindings of records that no longer show, such as those of a wizard's earlier steps. */
function earlierBindings({instances, past}: ShownSurface): EditableBinding[] {
  const showing = new Set(instances.map(({plan}) => plan));
  const gone = [...past.plans].filter((plan) => !showing.has(plan));
  return editableBindingsOf(gone.map((plan) => ({plan, scope: {item: undefined}})));
}

function distinct(paths: readonly Keys[]): Keys[] {
  const byPointer = new Map(paths.map((keys) => [toPointer(keys), keys]));
  return [...byPointer.values()];
}

/** Throws a `Fault` if the client's data model is past a limit. */
export function formOf(shown: ShownSurface, {dataModels, editable = []}: FormOptions): Form {
  const {surface, instances} = shown;
  const dataModel = surface.settings.sendDataModel ? getOwn(dataModels, surface.id) : undefined;
  if (isDeeperThan(dataModel, surface.limits.nesting)) {
    throw invalid('', 'The data model is nested too deeply.');
  }
  const bindings = editableBindingsOf(instances);
  const paths = [...bindings, ...earlierBindings(shown), ...editable.map(parsePath)];
  return {surface, bindings, dataModel, editable: distinct(paths.map(({keys}) => keys))};
}
