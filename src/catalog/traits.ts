import {quote} from '../protocol/errors.js';
import {suggest} from '../protocol/suggest.js';
import {isObject} from '../util/json.js';
import type {Facts, Shape} from './definition.js';
import type {ElementMapping} from './element-mapping.js';

export type Role = 'input' | 'button' | 'display';

/** A `line` loses the spaces around it. So do the others, which must also be readable as one. */
export type ValueKind = 'line' | 'number' | 'date' | 'email' | 'url';

/**
 * What a component is. The engine, the mounting code and the agent kit all go by this, and none of
 * them looks at a component's name or tag.
 */
export interface Traits {
  /**
   * A failing check disables a button, and shows as a message on an input. A search box has the
   * schema of a button with a caption, so with `buttonOrInput` each record's checks decide.
   */
  readonly role: Role | 'buttonOrInput';
  /** The props that a person can change. The kit refuses a change to any other. */
  readonly edits: readonly string[];
  /** The props whose value is picked and not typed, so that it may be part of a picture's URL. */
  readonly choices: readonly string[];
  /** It shows a long template a window at a time. Undefined leaves that to the element. */
  readonly isList: boolean | undefined;
  /** Its value is always obscured, and not only in the variant `obscured`. */
  readonly secret: boolean;
  /** Its number cannot be cleared, so the kit refuses an empty one. */
  readonly neverEmpty: boolean;
  /** What its text is read as. Undefined leaves that to its variant, such as `number`. */
  readonly kind: ValueKind | undefined;
  /** The URL props, and URL keys inside props, that it only links to. Any other URL is media. */
  readonly links: readonly string[];
  /** The prop that its checks are about. */
  readonly value: string | undefined;
  /** The props that bound its value. */
  readonly min: string | undefined;
  readonly max: string | undefined;
  /** The prop that lists what its value is chosen from. */
  readonly options: string | undefined;
  /** The prop whose entries have a `key` for each cell of a row that is a list. */
  readonly columns: string | undefined;
  /** The prop with a regular expression that its value must match. */
  readonly pattern: string | undefined;
  /** The prop that can say `primary`, `obscured`, or `mutuallyExclusive` of a choice. */
  readonly variant: string | undefined;
  /** The prop with the distance between the numbers that it takes. */
  readonly step: string | undefined;
  /** The prop that says whether its value is a list of its options, or one of them. */
  readonly multiple: string | undefined;
  /** The prop with the items that its actions read, and whose ids its value lists. */
  readonly rows: string | undefined;
  /** The prop with the action that is raised when the person has changed its value. */
  readonly change: string | undefined;
  /** The prop without which a record only shows its value. */
  readonly inputIf: string | undefined;
}

export type TraitOverrides = Partial<Traits>;

/** The traits that name one prop, each with the name that the prop has unless an author says. */
const STANDARD_PROPS = {
  value: 'value',
  min: 'min',
  max: 'max',
  options: 'options',
  columns: 'columns',
  pattern: 'validationRegexp',
  variant: 'variant',
  step: undefined,
  multiple: undefined,
  rows: undefined,
  change: undefined,
  inputIf: undefined,
} as const;
export type PropTrait = keyof typeof STANDARD_PROPS;
type NamedProps = Pick<Traits, PropTrait>;

/** The specification gives these props to the agent alone. */
const CAPTION_PROPS = ['label', 'description'];
/** The specification's date input has these. */
const DATE_PROPS = ['enableDate', 'enableTime'];

/**
 * What the specification says of three of its components, and their schemas do not. It is here, and
 * not in the basic catalog, because many catalogs copy those components and extend nothing.
 */
const STANDARD_TEXT = 'Text';
const STANDARD_LIST = 'List';
const STANDARD_SLIDER = 'Slider';

/** A name such as `imageLink` or `linkIconUrl` may well be loaded, so it is not among these. */
const LINK_NAME = /^(href|link(_?(url|uri|href))?)s?$/i;

/** The traits that are one of a few words. */
const WORDS: Record<string, string[] | undefined> = {
  role: ['input', 'button', 'buttonOrInput', 'display'],
  kind: ['line', 'number', 'date', 'email', 'url'],
};
const TRAIT_NAMES = [
  'role',
  'edits',
  'choices',
  'isList',
  'secret',
  'neverEmpty',
  'kind',
  'links',
  ...Object.keys(STANDARD_PROPS),
];
const PLAIN_TYPES: readonly Shape['type'][] = ['string', 'number', 'boolean', 'strings'];
const STRUCTURE_TYPES: readonly Shape['type'][] = ['child', 'children', 'action'];
const PICKED_TYPES: readonly Shape['type'][] = ['number', 'boolean'];

/** A component as its catalog has it. */
export interface TraitSource {
  readonly name: string;
  readonly facts: Facts;
  readonly mapping: ElementMapping | undefined;
  readonly overrides: TraitOverrides;
}

/** A schema may refer to itself, so the shapes on the way are remembered. */
function holdsAction(shape: Shape, seen = new Set<Shape>()): boolean {
  if (shape.type === 'action') return true;
  if (seen.has(shape)) return false;
  seen.add(shape);
  const inner = [...Object.values(shape.props ?? {}), ...(shape.items ? [shape.items] : [])];
  return inner.some((part) => holdsAction(part, seen));
}

/** The names under which there is a URL, or a list of them, at any depth of a shape. */
function urlNames(shape: Shape, seen = new Set<Shape>()): string[] {
  if (seen.has(shape)) return [];
  seen.add(shape);
  const names = Object.entries(shape.props ?? {}).flatMap(([name, inner]) => {
    const isUrl = inner.url ?? inner.items?.url;
    return isUrl ? [name, ...urlNames(inner, seen)] : urlNames(inner, seen);
  });
  return shape.items ? [...names, ...urlNames(shape.items, seen)] : names;
}

function namedProps({facts, overrides}: TraitSource): NamedProps {
  const propFor = (trait: PropTrait): string | undefined => {
    const name = trait in overrides ? overrides[trait] : STANDARD_PROPS[trait];
    return name !== undefined && Object.hasOwn(facts.props, name) ? name : undefined;
  };
  const traits = Object.keys(STANDARD_PROPS) as PropTrait[];
  return Object.fromEntries(traits.map((trait) => [trait, propFor(trait)])) as NamedProps;
}

/** It has an action, and no `value`. */
function isLikeButton({facts}: TraitSource, {value}: NamedProps): boolean {
  return value === undefined && holdsAction({props: facts.props});
}

/**
 * An element may write back any plain value that it is bound to. Lists and objects mostly hold the
 * agent's records, with their ids and prices, so only an input's count.
 */
function writableProps({name, facts}: TraitSource, named: NamedProps): string[] {
  if (name === STANDARD_TEXT) return [];
  const {value, min, max, options, pattern, variant} = named;
  const fixed = [...CAPTION_PROPS, min, max, options, pattern, variant];
  const takesAnyValue = facts.checkable === true && value === undefined;
  return Object.keys(facts.props).filter((prop) => {
    const {type, url} = facts.props[prop];
    if (prop === value) return true;
    if (fixed.includes(prop) || STRUCTURE_TYPES.includes(type)) return false;
    return takesAnyValue || (PLAIN_TYPES.includes(type) && !url);
  });
}

function defaultRole(source: TraitSource, named: NamedProps): Traits['role'] {
  if (!isLikeButton(source, named)) return source.facts.checkable ? 'input' : 'display';
  const writable = source.overrides.edits ?? writableProps(source, named);
  return writable.length ? 'buttonOrInput' : 'button';
}

function defaultEdits(source: TraitSource, named: NamedProps): string[] {
  const writable = writableProps(source, named);
  if (!isLikeButton(source, named)) return writable;
  // The number on a button is as a rule what it acts on, such as the amount to pay.
  return writable.filter((prop) => source.facts.props[prop].type !== 'number');
}

function defaultIsList({name, mapping}: TraitSource): boolean | undefined {
  if (!mapping) return name === STANDARD_LIST;
  const {element} = mapping;
  // Only the page knows which class a tag stands for.
  return typeof element === 'string' ? undefined : 'rowCount' in element.prototype;
}

function defaultKind({facts, overrides}: TraitSource): ValueKind | undefined {
  if ('kind' in overrides) return overrides.kind;
  return DATE_PROPS.some((name) => Object.hasOwn(facts.props, name)) ? 'date' : undefined;
}

/** Works out a component's traits from its schema, except for those that its author has given. */
export function deriveTraits(source: TraitSource): Traits {
  const {facts, overrides} = source;
  const named = namedProps(source);
  const isPicked = (prop: string): boolean => PICKED_TYPES.includes(facts.props[prop].type);
  return {
    ...named,
    role: overrides.role ?? defaultRole(source, named),
    edits: overrides.edits ?? defaultEdits(source, named),
    choices: overrides.choices ?? Object.keys(facts.props).filter(isPicked),
    isList: overrides.isList ?? defaultIsList(source),
    secret: overrides.secret ?? false,
    neverEmpty: overrides.neverEmpty ?? source.name === STANDARD_SLIDER,
    kind: defaultKind(source),
    links: overrides.links ?? urlNames({props: facts.props}).filter((name) => LINK_NAME.test(name)),
  };
}

function problemWith(trait: string, given: unknown, facts: Facts): string | undefined {
  if (!TRAIT_NAMES.includes(trait)) return `is not a trait${suggest(trait, TRAIT_NAMES)}`;
  if (given === undefined) return undefined;
  const isFlag = ['isList', 'secret', 'neverEmpty'].includes(trait);
  if (isFlag) return typeof given === 'boolean' ? undefined : 'must be true or false.';
  const words = WORDS[trait];
  if (words) {
    const isKnown = words.some((word) => word === given);
    return isKnown ? undefined : `cannot be ${quote(given)}${suggest(given, words)}`;
  }
  const isList = !Object.hasOwn(STANDARD_PROPS, trait);
  if (isList !== Array.isArray(given)) return `must be ${isList ? 'a list of props' : 'one prop'}.`;
  const isOfUrls = trait === 'links';
  const props = isOfUrls ? urlNames({props: facts.props}) : Object.keys(facts.props);
  const unknown = [given].flat().find((name) => !props.some((prop) => prop === name));
  if (unknown === undefined) return undefined;
  const what = isOfUrls ? 'URLs' : 'props';
  return `names ${quote(unknown)}, which is not one of its ${what}${suggest(unknown, props)}`;
}

/** Throws if an author's traits are misspelled, since they would otherwise do nothing. */
export function checkOverrides(name: string, overrides: TraitOverrides, facts: Facts): void {
  if (!isObject(overrides)) throw new TypeError(`The traits of ${quote(name)} must be an object.`);
  for (const [trait, given] of Object.entries(overrides)) {
    const problem = problemWith(trait, given, facts);
    if (problem) throw new TypeError(`In the traits of ${quote(name)}, ${quote(trait)} ${problem}`);
  }
}
