// The parts of OpenUI that run in Node: its prompt and its parser.
import {createParser, parseMessage} from '@openuidev/lang-core';
import {openuiLibrary, openuiPromptOptions} from '@openuidev/react-ui/genui-lib';

/** OpenUI tells a model the schema of a tool's result. The first item stands for a list. */
function schemaOf(value) {
  if (Array.isArray(value)) return {type: 'array', items: schemaOf(value[0])};
  if (typeof value !== 'object') return {type: typeof value};
  const members = Object.entries(value).map(([key, member]) => [key, schemaOf(member)]);
  return {type: 'object', properties: Object.fromEntries(members), required: Object.keys(value)};
}

/** Its own prompt, with `Query`, state and prose. `tools` are `{name, result}`. */
export function promptFor(tools = []) {
  return openuiLibrary.prompt({
    ...openuiPromptOptions,
    toolCalls: true,
    bindings: true,
    inlineMode: true,
    tools: tools.map(({name, result}) => ({
      name,
      inputSchema: {type: 'object', properties: {}},
      outputSchema: schemaOf(result),
    })),
  });
}

/** Whether its parser finds a whole screen in a reply, and no fault. */
export function isValid(reply) {
  const parser = createParser(openuiLibrary.toJSONSchema(), openuiLibrary.root);
  const {root, meta} = parser.parse(parseMessage(reply).content);
  return Boolean(root) && !meta.incomplete && !meta.errors.length && !meta.unresolved.length;
}
