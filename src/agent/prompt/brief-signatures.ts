// Bare signatures, for the built-in documents: names, choices, and what must be a literal.
import type {ComponentEntry, FunctionEntry} from '../../catalog/entries.js';
import {type Parameter, parametersOf, signatureOf} from '../../notation/signature.js';
import {asData} from './as-data.js';

const LEGEND = '? is optional. A number or a boolean must be a literal.';
const DISABLED = 'disabled';

/** The props of each item, if a parameter is a list of objects. */
function itemPropsOf({shape, schema}: Parameter): Parameter[] {
  return parametersOf(shape.items?.props ?? {}, schema.items());
}

function choicesOf({schema}: Parameter): string | undefined {
  return schema.words.map(asData).join('|') || undefined;
}

/** The choices that come more than once under one name. They are told once. */
function sharedChoices(parameters: readonly Parameter[]): Set<string> {
  const all = parameters.filter(choicesOf).map((each) => `${each.name}:${choicesOf(each)}`);
  return new Set(all.filter((choices, index) => all.indexOf(choices) < index));
}

class BriefWriter {
  readonly shared: ReadonlySet<string>;

  constructor(entries: readonly ComponentEntry[]) {
    this.shared = sharedChoices(entries.flatMap(signatureOf));
  }

  component(entry: ComponentEntry): string {
    const {change, options} = entry.traits();
    const toldOnce = change ? [DISABLED, change] : [];
    let isInPlace = true;
    const written = signatureOf(entry).flatMap((parameter) => {
      const {name} = parameter;
      if (toldOnce.includes(name)) {
        // The places of those that follow can no longer be counted.
        isInPlace = false;
        return [];
      }
      if (name === options) return name;
      return isInPlace ? this.#parameter(parameter) : `${name}=${choicesOf(parameter) ?? ''}`;
    });
    return `${entry.name}(${written.join(',')})`;
  }

  #parameter(parameter: Parameter): string {
    const type = this.#type(parameter);
    return nameOf(parameter) + (type ? `:${type}` : '');
  }

  #type(parameter: Parameter): string | undefined {
    const choices = choicesOf(parameter);
    if (choices) return this.shared.has(`${parameter.name}:${choices}`) ? undefined : choices;
    const {types} = parameter.schema;
    if (types.includes('number') || types.includes('integer')) return 'number';
    if (types.includes('boolean')) return 'boolean';
    const props = itemPropsOf(parameter);
    if (!props.length) return undefined;
    const isMap = props.some(({shape}) => shape.type === 'child' || shape.type === 'action');
    if (isMap) return `{${props[0].name}:${props[1].name}}`;
    return `[{${props.map((each) => this.#parameter(each)).join(',')}}]`;
  }
}

function nameOf({name, isRequired}: Parameter): string {
  return isRequired ? name : `${name}?`;
}

export function briefComponents(entries: readonly ComponentEntry[]): string[] {
  if (!entries.length) return [];
  const writer = new BriefWriter(entries);
  const traits = entries.map((entry) => entry.traits());
  const change = traits.find((each) => each.change)?.change;
  const notes = [
    change &&
      `These inputs also take ${DISABLED}=, and ${change}=action if you must hear of a change.`,
    traits.some(({options}) => options) &&
      'options: strings, [value,label] pairs, or a path or an expression that gives them.',
    entries.flatMap(signatureOf).some((each) => itemPropsOf(each)[0]?.name === 'key') &&
      'In a list of {key,...}, "name" is short for {key:"name"}. label defaults to the key in words.',
  ];
  return [
    LEGEND,
    ...entries.map((entry) => writer.component(entry)),
    ...writer.shared,
    ...notes.filter((note) => typeof note === 'string'),
  ];
}

export function briefFunctions(entries: readonly FunctionEntry[]): string[] {
  const calls = entries.map(
    (entry) => `${entry.name}(${signatureOf(entry).map(nameOf).join(',')})`,
  );
  return calls.length ? [calls.join(' ')] : [];
}
