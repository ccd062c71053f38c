import type {ComponentEntry} from '../../catalog/entries.js';
import {optionsPropOf} from '../../engine/repair/options.js';
import {quote} from '../../protocol/errors.js';
import {type Json, type JsonObject, setOwn} from '../../util/json.js';
import {VISIBLE} from '../operators.js';
import {type Parameter, parametersOf} from '../signature.js';
import {isOpen, type Node} from '../syntax/nodes.js';
import {compileAction} from './actions.js';
import {bindArguments} from './arguments.js';
import type {Compilation} from './compilation.js';
import {asOption, type ListedObject, listedObjects} from './listed-objects.js';
import {itemsSoFar, textSoFar} from './so-far.js';
import {CONDITION, type ValueCompiler} from './values.js';

/** Makes the record of one child, and gives its id. */
export type CompileChild = (node: Node, id: string, options?: {isTrigger: boolean}) => string;

/** The specification's Modal opens when this child is pressed. */
const TRIGGER = 'trigger';

/** Compiles the arguments of a component, each by the shape of its parameter. */
export class PropCompiler {
  readonly #compilation: Compilation;
  readonly #values: ValueCompiler;
  readonly #child: CompileChild;

  constructor(compilation: Compilation, values: ValueCompiler, child: CompileChild) {
    this.#compilation = compilation;
    this.#values = values;
    this.#child = child;
  }

  /** `id` is for a component in this place. */
  prop(start: Node, parameter: Parameter, entry: ComponentEntry, id: string): Json {
    const compilation = this.#compilation;
    const {name, shape} = parameter;
    if (shape.type === 'child') return this.#child(start, id, {isTrigger: name === TRIGGER});
    if (shape.type === 'action') return compileAction(start, compilation, this.#values);
    if (name === VISIBLE && !shape.type) return this.#values.value(start, CONDITION) ?? false;
    if (shape.type === 'boolean' && name !== entry.traits().value) {
      // What a person can change must stay a plain binding.
      const isEdited = entry.traits().edits.includes(name);
      if (!isEdited) return this.#values.boolean(start);
    }

    const resolved = compilation.resolve(start);
    const {node} = resolved;
    const props = this.#propsOfItems(parameter, entry);
    const objects = props && listedObjects(node, props, compilation);
    if (objects) {
      const options = optionsPropOf(entry);
      const fitted = (object: ListedObject): ListedObject =>
        options?.name === name ? asOption(object, options.keys, compilation) : object;
      const compileAll = (): (JsonObject | undefined)[] =>
        objects.map((object, index) =>
          compilation.attempt(() =>
            this.#object(fitted(object), props, entry, `${id}_${index + 1}`),
          ),
        );
      const list = node.kind === 'string' ? compileAll() : compilation.inside(resolved, compileAll);
      const ready = list.filter((object) => object !== undefined);
      return ready.length || (!list.length && !isOpen(node)) ? ready : compilation.wait();
    }
    if (shape.type === 'strings' && node.kind === 'string') {
      return [this.#values.value(start)];
    }
    if (!isOpen(node)) return this.#values.value(start, parameter);
    const mayGrow = shape.type === 'string' && !shape.url && node.kind === 'string';
    const soFar = mayGrow ? textSoFar(node) : itemsSoFar(node);
    return this.#values.value(soFar ?? node, parameter);
  }

  /** A pair of an option is `[value, label]`, whatever order its catalog has. */
  #propsOfItems({name, shape, schema}: Parameter, entry: ComponentEntry): Parameter[] | undefined {
    const props = parametersOf(shape.items?.props ?? {}, schema.items());
    if (!props.length) return undefined;
    const isFirst = (prop: Parameter): number => Number(prop.name === 'value');
    return name === entry.traits().options ? props.sort((a, b) => isFirst(b) - isFirst(a)) : props;
  }

  #object(
    {args, node}: ListedObject,
    props: readonly Parameter[],
    entry: ComponentEntry,
    id: string,
  ): JsonObject {
    const compilation = this.#compilation;
    const bound = bindArguments({args}, {name: 'An item', positional: props}, compilation);
    const children = [...bound.keys()].filter(({shape}) => shape.type === 'child');
    if (isOpen(node) && !children.length) compilation.wait();
    const object: JsonObject = {};
    for (const [prop, value] of bound) {
      const innerId = prop === children[0] ? id : `${id}_${prop.name}`;
      setOwn(object, prop.name, this.prop(value, prop, entry, innerId));
    }
    const missing = props.find((prop) => prop.isRequired && !bound.has(prop));
    if (!missing) return object;
    if (isOpen(node)) compilation.wait();
    const keys = props.map(({name}) => name).join(', ');
    return compilation.fail(
      node.at,
      `An item of ${entry.name} needs ${quote(missing.name)}; its keys are ${keys}.`,
    );
  }
}
