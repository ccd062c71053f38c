import {WorkBudget} from '../../engine/expressions/work-budget.js';
import {GateReader} from '../../engine/records/gates.js';
import {isInputGroup} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {invalid} from '../../protocol/errors.js';
import {isDeeperThan} from '../../protocol/limits.js';
import {getOwn, type Value} from '../../util/json.js';
import {type Keys, parsePath, toPointer} from '../../util/pointer.js';
import {obscuredPathsOf} from '../secrets/find-secrets.js';
import type {SurfacePast} from '../validation/client-mirror.js';
import {type EditableBinding, surfaceBindingsOf} from '../validation/editable-bindings.js';
import type {Instance} from '../validation/instances.js';
import type {ActionOptions} from '../validation/options.js';
import {PathIndex} from '../validation/path-index.js';
import {type Setter, settersOf} from '../validation/setters.js';
import {CheckRunner} from './check-runner.js';

/** A surface, as an action is checked against it. */
export interface Form {
  readonly surface: Surface;
  /** Those of the components that show. */
  readonly bindings: readonly EditableBinding[];
  /** The groups of inputs that have checks of their own. */
  readonly groups: readonly Instance[];
  /** The local actions that write to the data. */
  readonly setters: PathIndex<Setter>;
  /** Tells the standing of a component whatever the person enters, as far as that can be told. */
  readonly fixedGates: GateReader;
  /** For trying out presses of those actions, which a forged value could make endless. */
  readonly pressBudget: WorkBudget;
  /** Every path that a person can change, or could on an earlier step. */
  readonly editable: readonly Keys[];
  /** The paths of obscured inputs. */
  readonly obscured: readonly Keys[];
  /** These cover the whole surface, even in a part of the form. */
  readonly bindingIndex: PathIndex<EditableBinding>;
  readonly editableIndex: PathIndex<Keys>;
  /** The client's copy of the data, if the surface asked for it. */
  readonly dataModel: Value;
}

export type FormOptions = Pick<ActionOptions, 'dataModels' | 'editable'>;

export interface ShownSurface {
  readonly surface: Surface;
  readonly instances: readonly Instance[];
  readonly past: SurfacePast;
}

function distinct(paths: readonly Keys[]): Keys[] {
  const byPointer = new Map(paths.map((keys) => [toPointer(keys), keys]));
  return [...byPointer.values()];
}

/** Throws a `Fault` if the client's data model is past a limit. */
export function formOf(shown: ShownSurface, {dataModels, editable = []}: FormOptions): Form {
  const {surface, instances, past} = shown;
  const dataModel = surface.settings.sendDataModel ? getOwn(dataModels, surface.id) : undefined;
  if (isDeeperThan(dataModel, surface.limits.nesting)) {
    throw invalid('', 'The data model is nested too deeply.');
  }
  const {shown: bindings, earlier} = surfaceBindingsOf(instances, past);
  const allBindings = [...bindings, ...earlier];
  const setters = settersOf(instances, surface);
  const paths = distinct(
    [...allBindings, ...setters, ...editable.map(parsePath)].map(({keys}) => keys),
  );
  const editableIndex = new PathIndex(paths, (keys) => keys);
  const isEditable = (keys: Keys): boolean => editableIndex.overlapping(keys).length > 0;
  return {
    surface,
    bindings,
    groups: instances.filter(({plan}) => isInputGroup(plan)),
    setters: new PathIndex(setters, ({keys}) => keys),
    fixedGates: new GateReader(new CheckRunner(surface), isEditable),
    pressBudget: new WorkBudget(surface.limits),
    dataModel,
    editable: paths,
    obscured: obscuredPathsOf(allBindings),
    bindingIndex: new PathIndex(bindings, ({keys}) => keys),
    editableIndex,
  };
}

/** The form with only the inputs that overlap `paths`. */
export function partOfForm(form: Form, paths: readonly Keys[]): Form {
  return {
    ...form,
    bindings: [...new Set(paths.flatMap((keys) => form.bindingIndex.overlapping(keys)))],
    editable: [...new Set(paths.flatMap((keys) => form.editableIndex.overlapping(keys)))],
  };
}
