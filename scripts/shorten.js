// Savings that terser leaves on the table. Each makes the code more repetitive, which is what gzip rewards.
import {internalNames} from './internal-names.js';

function* descendants(node) {
  yield node;
  for (const child of Object.values(node).flat()) if (child?.type) yield* descendants(child);
}

function byFrequency(names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
}

/** Each class numbers its private members from the start, so that all classes share the same few names. */
function privateNameEdits(body) {
  const uses = [...descendants(body)].filter(({type}) => type === 'PrivateIdentifier');
  if ([...descendants(body)].slice(1).some(({type}) => type === 'ClassBody') && uses.length) throw new Error('The private names of nested classes could collide.');
  const order = byFrequency(uses.map(({name}) => name));
  return uses.map(({name, start, end}) => ({start, end, text: `#p${order.indexOf(name)}`}));
}

/** Gives each of `names` a short name that no property in the code has, the shortest to the most used. */
function propertyEdits(nodes, names) {
  const uses = nodes.filter(({computed, key, property}) => !computed && (key ?? property)?.type === 'Identifier').map((node) => ({node, key: node.key ?? node.property}));
  const taken = new Set(uses.map(({key}) => key.name));
  const letters = [...'etinsroahlcdupfmgvbywxkEATSIOCRLNPDMBFHUVWjqzGJKQXYZ'];
  const free = [...letters, ...letters.flatMap((second) => letters.map((first) => first + second))].filter((name) => !taken.has(name));
  const internal = uses.filter(({key}) => names.includes(key.name));
  const order = byFrequency(internal.map(({key}) => key.name));
  const mentioned = new Set(internal.filter(({node}) => node.type !== 'MethodDefinition').map(({key}) => key.name));
  return internal.map(({node, key: {name, start, end}}) => (mentioned.has(name)
    ? {start, end, text: free[order.indexOf(name)] + (node.shorthand ? `: ${name}` : '')}
    // Tree shaking keeps a method that only the full build calls.
    : {start: node.start, end: node.end, text: ''}));
}

function editsOf(node) {
  if (node.type === 'ClassBody') return privateNameEdits(node);
  return node.type === 'VariableDeclaration' && node.kind === 'const' ? [{start: node.start, end: node.start + 'const'.length, text: 'let'}] : [];
}

/** Moves the style sheets up to the first of them. Gzip looks back only 32 kB, and they have most in common with each other. */
function gatherStyles(code, program) {
  const statements = [...descendants(program)].find(({type}) => type === 'BlockStatement').body;
  const isSheet = ({start, end}) => /^let [\w$]+ = [\w$]+ ?`(?!<)[^]*:[^]*`;$/.test(code.slice(start, end));
  const sheets = statements.filter((statement) => statement.declarations?.[0].init?.type === 'TaggedTemplateExpression' && isSheet(statement));
  const between = sheets.map(({end}, index) => code.slice(end, sheets[index + 1]?.start));
  return [code.slice(0, sheets[0].start), ...sheets.map(({start, end}) => code.slice(start, end)), ...between].join('');
}

/** The components' private custom properties, `--_name`. */
function shortenCustomProperties(code) {
  const pattern = /--_[a-z][a-z\d-]*/g;
  if (/--_[a-z\d-]*\$\{/.test(code)) throw new Error('A private custom property has a computed name, which cannot be shortened.');
  const names = [...new Set(code.match(pattern))];
  return code.replace(pattern, (name) => `--_${names.indexOf(name).toString(36)}`);
}

/** A rollup plugin. It goes before terser. `entry` is the TypeScript source of the bundle's input. */
export const shorten = (entry) => ({
  name: 'shorten',
  renderChunk(code) {
    const nodes = [...descendants(this.parse(code))];
    const names = internalNames(entry, [...this.getModuleIds()].filter((id) => /^[^\0]*(node_modules|\.compiled\.)[^?]*$/.test(id)));
    const edits = [...nodes.flatMap(editsOf), ...propertyEdits(nodes, names)].sort((a, b) => a.start - b.start || b.end - a.end);
    let [result, at] = ['', 0];
    for (const {start, end, text} of edits) {
      if (start >= at) [result, at] = [result + code.slice(at, start) + text, end];
    }
    const edited = result + code.slice(at);
    return {code: shortenCustomProperties(gatherStyles(edited, this.parse(edited))), map: null};
  },
});
