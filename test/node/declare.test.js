import assert from 'node:assert/strict';
import {test} from 'node:test';
import {z} from 'zod';
import * as mini from 'zod/mini';
import {z as zod3} from 'zod/v3';
import {inlineCatalog} from '../../src/catalog/inline.ts';
import {
  basicCatalog,
  catalogPrompt,
  createSurface,
  defineCatalog,
  updateComponents,
  validateMessages,
} from '../../src/entries/agent.ts';
import {
  action,
  bound,
  checks,
  child,
  children,
  declareCatalog,
  list,
  object,
} from '../../src/entries/declare.ts';

const catalogId = 'https://shop.example/catalog/v1';
const common = (name) => ({
  $ref: `https://a2ui.org/specification/v0_9/common_types.json#/$defs/${name}`,
});
const dynamic = (literal) => ({anyOf: [literal, common('DataBinding'), common('FunctionCall')]});
const closed = (properties, required) => ({
  type: 'object',
  properties,
  ...(required && {required}),
  additionalProperties: false,
});

const declare = (props) => declareCatalog({catalogId, components: {Thing: {props}}});
const schemaOf = (props) => declare(props).components.Thing;
const catalogOf = (props) => defineCatalog({schema: declare(props), extends: basicCatalog});

function errorsIn(catalog, props) {
  const records = [{id: 'root', component: 'Thing', ...props}];
  const messages = [createSurface('s', catalog), updateComponents('s', records)];
  return validateMessages(messages, {catalogs: [catalog]})
    .filter(({severity}) => severity === 'error')
    .map(({message}) => message);
}

const RATING = {
  label: bound(z.string()),
  value: bound(z.number()),
  checks: checks(),
  max: z.number().int().default(5),
};

test('a declaration becomes the document that one would write', () => {
  const components = {Rating: {description: 'Stars.', props: RATING}, Rule: {}};
  const properties = {
    label: common('DynamicString'),
    value: common('DynamicNumber'),
    checks: {type: 'array', items: common('CheckRule')},
    max: {type: 'integer', default: 5},
  };
  assert.deepEqual(declareCatalog({catalogId, instructions: 'Be brief.', components}), {
    catalogId,
    instructions: 'Be brief.',
    components: {
      Rating: {description: 'Stars.', ...closed(properties, ['label', 'value'])},
      Rule: closed({}),
    },
  });
});

test('validation, traits and the prompt work on it, with the arguments in its order', () => {
  const catalog = catalogOf(RATING);
  assert.deepEqual(errorsIn(catalog, {label: 'Food', value: {path: '/food'}}), []);
  assert.match(errorsIn(catalog, {label: 'Food', value: 1, mx: 3})[0], /no property "mx"/);
  assert.match(errorsIn(catalog, {label: 'Food', value: 1, max: 1.5})[0], /integer/);
  const {role, edits} = catalog.components.get('Thing').traits();
  assert.deepEqual({role, edits}, {role: 'input', edits: ['value']});
  const signature = 'Thing(label: ~string, value: ~number, checks?: Check[], max?: integer = 5)';
  assert.ok(catalogPrompt(catalog).includes(signature));
});

const WORDS = {type: 'string', enum: ['a', 'b']};
const NOTE = {...common('DynamicString'), description: 'A note.', default: 'x'};

for (const [name, prop, schema, isOptional = false] of [
  ['a bound flag', bound(z.boolean()), common('DynamicBoolean')],
  ['bound texts', bound(z.array(z.string())), common('DynamicStringList')],
  ['any bound value', bound(z.unknown()), common('DynamicValue'), true],
  ['a bound enum', bound(z.enum(['a', 'b'])), dynamic(WORDS)],
  ['a union of words', bound(z.union([z.literal('a'), z.literal('b')])), dynamic(WORDS)],
  ['bounds', bound(z.int().min(1).max(9)), dynamic({type: 'integer', minimum: 1, maximum: 9})],
  ['a schema with an id', bound(z.string().meta({id: 'Name'})), common('DynamicString')],
  ['notes inside bound', bound(z.string().describe('A note.').default('x')), NOTE, true],
  ['notes outside bound', bound(z.string()).describe('A note.').default('x'), NOTE, true],
  ['an optional bound value', bound(z.number().optional()), common('DynamicNumber'), true],
  ['a URL', z.url(), {type: 'string', format: 'uri'}],
  ['a child', child().optional(), common('ComponentId'), true],
  ['children', children(), common('ChildList')],
  ['an action', action(), common('Action')],
  ["a helper in Zod's optional", z.optional(action().optional()), common('Action'), true],
  ['a schema of Zod Mini', mini.toJSONSchema(mini.optional(mini.string())), {type: 'string'}, true],
  ['an object', object({go: action()}), closed({go: common('Action')}, ['go'])],
  ['a list', list(bound(z.string())), {type: 'array', items: common('DynamicString')}],
]) {
  test(`${name} is written the same by name and in z.object`, () => {
    const expected = closed({prop: schema}, isOptional ? undefined : ['prop']);
    assert.deepEqual(schemaOf({prop}), expected);
    // What z.toJSONSchema gives is no schema of Zod any more.
    if (name.includes('Mini')) return;
    assert.deepEqual(schemaOf(z.object({prop})), expected);
  });
}

test("helpers nest in our lists and in Zod's", () => {
  const tab = {title: bound(z.string()), child: child(), onClose: action().optional()};
  const properties = {
    title: common('DynamicString'),
    child: common('ComponentId'),
    onClose: common('Action'),
  };
  const tabs = {type: 'array', items: closed(properties, ['title', 'child'])};
  assert.deepEqual(schemaOf({tabs: list(tab)}), closed({tabs}, ['tabs']));
  assert.deepEqual(schemaOf({tabs: z.array(z.object(tab))}), closed({tabs}, ['tabs']));
});

test('an object refuses other keys, unless it is loose or part of an intersection', () => {
  const first = z.object({a: z.string()}).meta({id: 'First'});
  const catalog = catalogOf({
    plain: z.object({a: z.string()}).optional(),
    loose: z.looseObject({a: z.string()}).optional(),
    both: first.and(z.object({b: z.string()}).describe('The second.')).optional(),
  });
  const value = {a: '', b: ''};
  assert.equal(errorsIn(catalog, {plain: value}).length, 1);
  assert.deepEqual(errorsIn(catalog, {loose: value, both: value}), []);
});

test('a schema that refers to itself works wherever it stands, also once inlined', () => {
  const Tree = z.object({
    name: z.string(),
    get branches() {
      return z.array(Tree).optional();
    },
  });
  const tree = (name) => ({name: 'top', branches: [{name: 'middle', branches: [{name}]}]});
  for (const [props, propsWith] of [
    [Tree, (value) => value],
    [{'a/b c%': Tree}, (value) => ({'a/b c%': value})],
    [{trees: bound(z.array(Tree))}, (value) => ({trees: [value]})],
    [{tree: Tree.meta({id: 'Tree'})}, (value) => ({tree: value})],
    [z.object({rows: z.array(z.object({tree: bound(Tree)}))}), (tree) => ({rows: [{tree}]})],
  ]) {
    const catalog = catalogOf(props);
    for (const each of [catalog, defineCatalog({schema: inlineCatalog(catalog)})]) {
      assert.deepEqual(errorsIn(each, propsWith(tree('leaf'))), []);
      assert.equal(errorsIn(each, propsWith(tree(7))).length, 1);
    }
  }
});

test('any library with Standard JSON Schema will do', () => {
  const size = Object.assign(() => {}, {
    '~standard': {vendor: 'other', jsonSchema: {input: () => ({enum: ['a', 'b']})}},
  });
  assert.deepEqual(schemaOf({size}), closed({size: WORDS}, ['size']));
});

for (const [props, message] of [
  [{a: zod3.string()}, /Thing\.a is a schema of "zod" that gives no JSON Schema.*version 4\.2/],
  [{a: mini.string()}, /z\.toJSONSchema\(\)/],
  [{a: {'~standard': {vendor: 'other'}}}, /"other" that gives no JSON Schema\. Use a version/],
  [{rows: list({at: z.date()})}, /Thing\.rows\[\]\.at cannot be written as JSON Schema: Date/],
  [{a: child}, /Thing\.a must be a schema.*is a function/],
  [{a: {type: 'string'}}, /Thing\.a must be a schema/],
  [{a: bound(child())}, /Leave out bound\(\)/],
  [{a: z.preprocess((text) => text.trim(), z.string())}, /Thing\.a runs code that waits or throws/],
  [{rules: checks()}, /Thing\.rules holds checks, so it must be named "checks"/],
  [{id: z.string()}, /Thing\.id has a name that every record has/],
  [{weight: z.number()}, /Thing\.weight has a name that every record has/],
  [z.string(), /Thing needs its props by name/],
]) {
  test(`a declaration is refused with ${message}`, () => {
    assert.throws(() => declare(props), {name: 'TypeError', message});
  });
}

test('a component that is not {description, props} is refused', () => {
  const declareThing = (Thing) => () => declareCatalog({catalogId, components: {Thing}});
  assert.throws(declareThing({prop: {}}), /did you mean "props"/);
  assert.throws(declareThing(z.object({})), /Thing takes "description" and "props"/);
  assert.throws(declareThing(null), /Thing must be an object/);
  assert.throws(() => declareCatalog({catalogId}), /takes \{catalogId, components\}/);
});
