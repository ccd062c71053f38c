import {eventNameIn} from '../../engine/repair/actions.js';
import {quote} from '../../protocol/errors.js';
import {type JsonObject, setOwn} from '../../util/json.js';
import {parameter, signatureOf} from '../signature.js';
import {type CallNode, type Entry, isLeftOut, isOpen, type Node} from '../syntax/nodes.js';
import {argumentNamed, bindArguments} from './arguments.js';
import {calleeOf, EVENT, failAsUnknown} from './callee.js';
import type {Compilation} from './compilation.js';
import {TEXT_SLOT, type ValueCompiler} from './values.js';

const EVENT_SIGNATURE = {
  name: EVENT,
  positional: [parameter('name'), parameter('context')],
  named: [parameter('userMessage')],
};
const ONE_ACTION =
  'An action is one Event("name") or one call, with no list or condition around it.';

/** In v0.9 a value of a context cannot be a map, so `{a: {b: 1}}` becomes `{"a.b": 1}`. */
function flatEntries(start: Node, prefix: string, compilation: Compilation): Entry[] {
  const resolved = compilation.resolve(start);
  const {node} = resolved;
  if (
    node.kind !== 'map' ||
    isOpen(node) ||
    (prefix && compilation.target.syntax.hasObjectValues)
  ) {
    return [{key: prefix, value: start}];
  }
  if (prefix) compilation.mend(node.at, `Put the keys of ${quote(prefix)} beside the others.`);
  return compilation.inside(resolved, () =>
    node.entries.flatMap(({key, value}) =>
      flatEntries(value, prefix ? `${prefix}.${key}` : key || '.', compilation),
    ),
  );
}

function compileContext(start: Node, compilation: Compilation, values: ValueCompiler): JsonObject {
  const {node} = compilation.resolve(start);
  if (isOpen(node)) compilation.wait();
  if (node.kind === 'name') compilation.failAsUndefined(node);
  if (node.kind === 'path') {
    const key = node.path.keys.at(-1) ?? 'item';
    compilation.mend(node.at, `Carried the path as {${key}: ...}.`);
    return {[key]: values.value(node)};
  }
  if (node.kind !== 'map') {
    compilation.fail(node.at, 'What an Event carries is a map, such as {id: $id}.');
  }
  const context: JsonObject = {};
  for (const {key, value} of flatEntries(node, '', compilation)) {
    if (!isLeftOut(value)) setOwn(context, key, values.value(value));
  }
  return context;
}

/** One without a context is given what is entered, once the whole surface is known. */
function compileEvent(node: CallNode, compilation: Compilation, values: ValueCompiler): JsonObject {
  const bound = bindArguments(node, EVENT_SIGNATURE, compilation);
  const [nameNode, context, userMessage] = ['name', 'context', 'userMessage'].map((name) =>
    argumentNamed(bound, name),
  );
  const name = nameNode && values.value(nameNode);
  if (typeof name !== 'string' || !name) {
    compilation.fail(node.at, 'An Event needs a name that is plain text: Event("name").');
  }
  const event: JsonObject = {name};
  if (context) event.context = compileContext(context, compilation, values);
  if (userMessage) event.userMessage = values.value(userMessage, TEXT_SLOT);
  return {event};
}

/** `"save"` or `{name: "save"}` for `Event("save")`. */
function namedEvent(node: Node, compilation: Compilation): JsonObject {
  const entry = node.kind === 'map' && node.entries.length === 1 ? node.entries[0] : undefined;
  const text = entry ? compilation.resolve(entry.value).node : node;
  const isPlain = text.kind === 'string' && !text.value.includes('${');
  const name = isPlain ? eventNameIn(text.value, entry?.key) : undefined;
  if (name === undefined) compilation.fail(node.at, ONE_ACTION);
  compilation.mend(node.at, `Read the action as Event(${quote(name)}).`);
  return {event: {name}};
}

export function compileAction(
  start: Node,
  compilation: Compilation,
  values: ValueCompiler,
): JsonObject {
  const {node} = compilation.resolve(start);
  if (isOpen(node)) compilation.wait();
  if (node.kind === 'name') compilation.failAsUndefined(node);
  if (node.kind !== 'call') return namedEvent(node, compilation);
  const callee = calleeOf(node, compilation);
  if (callee.kind === 'event') return compileEvent(node, compilation, values);
  if (callee.kind === 'unknown') failAsUnknown(node, compilation);
  if (callee.kind !== 'function') compilation.fail(node.at, ONE_ACTION);
  const {entry} = callee;
  const bound = bindArguments(
    node,
    {name: entry.name, positional: signatureOf(entry)},
    compilation,
  );
  return {functionCall: values.functionCall(entry, bound, node.at)};
}
