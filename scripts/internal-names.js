// Finds the property names that never leave the engine and the mounting code, so that they may be shortened.
import {readFileSync} from 'node:fs';
import ts from 'typescript';

/** Types that no host, catalog, element or message ever sees. */
const INTERNAL_FILE = new RegExp([
  'src/engine/(?!engine|url-policy)', 'src/elements/(?!host|surface\\.|provider|events|chat)', 'src/catalog/pattern/',
  'src/protocol/(stream-decoder|fields|dialect|pointer|date-time|format-|message-splitter)', 'src/transports/(intake|features)', 'components/(text/(?!text\\.)|list/list-window)',
].join('|'));
/** Documented members of internal types. */
const PUBLIC = ['data', 'value', 'root', 'subscribe'];

function isInternal(declaration) {
  const isMarked = ts.getJSDocTags(declaration).some(({tagName}) => tagName.text === 'internal');
  const isHidden = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return isMarked || isHidden || INTERNAL_FILE.test(declaration.getSourceFile().fileName);
}

/** The declarations of the property that an identifier names; none for a key of plain JSON, undefined if it names no property. */
function propertyDeclarations(node, checker) {
  const {parent} = node;
  const inType = (type) => (type?.isUnion() ? type.types : [type]).flatMap((each) => each?.getProperty(node.text)?.declarations ?? []);
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === node) {
    return inType(checker.getTypeAtLocation(parent.parent));
  }
  if (parent.name !== node) return undefined;
  if (ts.isObjectLiteralExpression(parent.parent)) return inType(checker.getContextualType(parent.parent)).filter((declaration) => declaration !== parent);
  // tsc writes these out as strings.
  if (ts.isEnumMember(parent)) return [];
  if (ts.isPropertyAccessExpression(parent)) return checker.getSymbolAtLocation(node)?.declarations ?? [];
  return ts.isClassElement(parent) || ts.isTypeElement(parent) || ts.isParameterPropertyDeclaration(parent, parent.parent) ? [parent] : undefined;
}

/**
 * A name qualifies if each use of it as a property resolves to an internal declaration, and it is neither a string in our
 * source nor a word in one of `otherFiles`.
 */
export function internalNames(entry, otherFiles) {
  const {options} = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram([entry], {...options, types: []});
  const checker = program.getTypeChecker();
  const internal = new Set();
  const kept = new Set([...PUBLIC, ...otherFiles.flatMap((file) => readFileSync(file, 'utf8').match(/(?<=[.'"])\w+|\w+(?=:)/g))]);
  const visit = (node) => {
    if (ts.isStringLiteralLike(node)) kept.add(node.text);
    const declarations = ts.isIdentifier(node) ? propertyDeclarations(node, checker) : undefined;
    if (declarations) (declarations.length && declarations.every(isInternal) ? internal : kept).add(node.text);
    ts.forEachChild(node, visit);
  };
  program.getSourceFiles().filter(({isDeclarationFile}) => !isDeclarationFile).forEach(visit);
  return [...internal].filter((name) => !kept.has(name));
}
