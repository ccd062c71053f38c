// Writes custom-elements.json from the elements' class comments, and docs/reference.md from that.
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {create, ts} from '@custom-elements-manifest/analyzer';
import {litPlugin} from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import {renderReference} from './render-reference.js';

const read = (path) => readFileSync(path, 'utf8');

/** The members through which Lit and the browser call an element. */
const LIFECYCLE =
  /^(styles|hostStyles|properties|renderRoot|handleEvent|willArrange|shadowRootOptions|(dis)?connectedCallback)$/;
const isPublic = ({name, privacy = 'public'}) =>
  privacy === 'public' && !name.startsWith('#') && !LIFECYCLE.test(name);

/** The tokens belong to no one class, so their table in the theming guide is their source. */
function readTokens() {
  const rows = read('docs/theming.md').matchAll(/^\| `(--a2ui-[\w-]+)` \| (.+) \| (.+) \|$/gm);
  return [...rows].map(([, name, description, fallback]) => ({
    name,
    description: `${description}.`,
    default: fallback.replaceAll('`', ''),
  }));
}

/** The names that a class declares as `{state: true}` in its `static properties`. */
function stateNames(classNode) {
  const field = classNode.members.find(({name}) => name?.getText() === 'properties');
  const declarations = field?.initializer?.properties ?? [];
  const isStateOption = ({name, initializer}) =>
    name?.getText() === 'state' && initializer?.kind === ts.SyntaxKind.TrueKeyword;
  return declarations
    .filter(({initializer}) => initializer?.properties?.some(isStateOption))
    .map(({name}) => name.text);
}

/**
 * The analyzer's Lit plugin takes internal state for a public property with an attribute.
 * This plugin runs after it, and before subclasses inherit from the class.
 */
const dropStatePlugin = {
  name: 'drop-state',
  analyzePhase({node, moduleDoc}) {
    if (!ts.isClassDeclaration(node)) return;
    const state = stateNames(node);
    if (state.length === 0) return;
    const element = moduleDoc.declarations.find(({name}) => name === node.name.text);
    element.members = element.members.filter(({name}) => !state.includes(name));
    element.attributes = element.attributes.filter(({fieldName}) => !state.includes(fieldName));
  },
};

function sourcesIn(folder) {
  return readdirSync(folder, {recursive: true})
    .filter((file) => /(?<!\.d|\.styles)\.ts$/.test(file))
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'));
}

/** Parses a source under the path of its built file, which is what the manifest must name. */
function parse(path) {
  const builtPath = `dist/${path.replace(/ts$/, 'js')}`;
  return ts.createSourceFile(builtPath, read(path), ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
}

function analyze() {
  const paths = ['src/elements', 'components'].flatMap(sourcesIn).sort();
  return create({modules: paths.map(parse), plugins: [...litPlugin(), dropStatePlugin]});
}

/** A subclass draws its own shadow tree, so it does not inherit slots. */
const publicFace = (element) => ({
  ...element,
  members: element.members?.filter(isPublic),
  slots: element.slots?.filter(({inheritedFrom}) => !inheritedFrom),
});

function keepElements({path, declarations}) {
  const elements = declarations.filter(({tagName}) => tagName).map(publicFace);
  const exports = elements.flatMap(({name, tagName}) => [
    {kind: 'js', name, declaration: {name, module: path}},
    {kind: 'custom-element-definition', name: tagName, declaration: {name, module: path}},
  ]);
  return elements.length ? {kind: 'javascript-module', path, declarations: elements, exports} : [];
}

const manifest = analyze();
manifest.modules = manifest.modules.flatMap(keepElements);
const elements = manifest.modules.flatMap(({declarations}) => declarations);
const surface = elements.find(({tagName}) => tagName === 'a2ui-surface');
surface.cssProperties = [...(surface.cssProperties ?? []), ...readTokens()];

writeFileSync('custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
writeFileSync('docs/reference.md', renderReference(elements));
