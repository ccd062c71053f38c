import type {EventAction} from '../../engine/records/plan.js';
import {invalid, quote} from '../../protocol/errors.js';
import type {A2uiAction} from '../../protocol/messages.js';
import type {Instance} from '../validation/instances.js';

/** One action of a record, and every place where that record shows. */
export interface ActionSource {
  /** Its key in `Plan.actions`. */
  readonly actionKey: string;
  readonly declared: EventAction;
  readonly instances: readonly Instance[];
}

/** The actions on a surface that a client's may be. Throws a `Fault` if there is none. */
export function findSources(action: A2uiAction, shown: readonly Instance[]): ActionSource[] {
  const {sourceComponentId: id, name} = action;
  const instances = shown.filter(({plan}) => plan.id === id);
  if (!instances.length) {
    throw invalid('/sourceComponentId', `The surface does not show a component ${quote(id)}.`);
  }
  const sources = [...(instances[0].plan.actions ?? [])].flatMap(([actionKey, declared]) =>
    'name' in declared && declared.name === name ? [{actionKey, declared, instances}] : [],
  );
  if (!sources.length) throw invalid('/name', `${quote(id)} raises no action ${quote(name)}.`);
  return sources;
}
