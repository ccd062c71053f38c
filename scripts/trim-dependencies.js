// Removes what tree shaking cannot see is unused. Each trim fails the build if its package has changed shape.

function replaceOrFail(code, pattern, replacement) {
  if (!pattern.test(code)) throw new Error(`Nothing matches ${pattern}: update scripts/trim-dependencies.js.`);
  return code.replace(pattern, () => replacement);
}

const trimAll = (code, trims) => trims.reduce((rest, trim) => replaceOrFail(rest, ...trim), code);

/** Charts scale only numbers and dates, and write their labels with Intl, so d3's formats and colours go unused. */
function dropFormatsAndColors(code) {
  const numbersOnly = replaceOrFail(code, /(?<=import \{ interpolateNumber, )interpolate(?=,)/, 'interpolateNumber as interpolate');
  const noNumberFormat = replaceOrFail(numbersOnly, /import \{.*\} from 'd3-format';/, '');
  return replaceOrFail(noNumberFormat, /import \{.*\} from 'd3-time-format';/, 'const timeFormat = () => {}, utcFormat = timeFormat;');
}

/** d3 makes its adjustable curves and interpolators in calls, which tree shaking must assume have effects. */
function markFactoriesPure(code) {
  return replaceOrFail(code, /= \((?=function \w+\()/g, '= /*#__PURE__*/ (');
}

/** What regjsparser has for uses other than ours, and what takes its place. */
const PATTERN_PARSER_TRIMS = [
  // The letters that a group's name may have, which every browser that we support knows.
  [/(?<=nonAsciiIdentifierStart = )new RegExp\('.*'\)/, '/\\p{ID_Start}/u'],
  [/(?<=nonAsciiIdentifierPartOnly = )new RegExp\('.*'\)/, '/[\\p{ID_Continue}\\u200c\\u200d]/u'],
  // The set operations of the `v` flag, which we never pass.
  [/(?<!var )(?<![\w$])hasUnicodeSetFlag(?![\w$]| =)/g, 'false'],
  // Its options, which are the same for each pattern.
  [/features\.bufferBoundaries/, 'false'],
  [/features\.(lookbehind|namedGroups|modifiers|unicodePropertyEscape)/g, 'true'],
  // Parsing from inside a parse.
  [/parseDepth > 0/, 'false'],
  // Its messages, since we show those of the built-in parser.
  [/(?<!function )\bbail\((?:'[^']*'|"[^"]*"|[^()'"]|\([^()]*\))*\)/g, 'bail()'],
  [/(?<=function bail\()[^]*?pointer\);/, ') {throw SyntaxError();'],
];

/** Only the compiler and the transports read a catalog's document, and the small file has neither. */
function dropDocument(code) {
  const [, document] = code.match(/^document: JSON\.parse\((.*)\),$/m);
  const {catalogId} = JSON.parse(JSON.parse(document));
  return replaceOrFail(code, /^document: .*$/m, `document: ${JSON.stringify({catalogId})},`);
}

/** A rollup plugin. It goes before the CommonJS one. */
export const trimDependencies = ({isSmall}) => ({
  name: 'trim-dependencies',
  transform(code, id) {
    if (/[\\/]regjsparser[\\/]parser\.js$/.test(id)) return {code: trimAll(code, PATTERN_PARSER_TRIMS), map: null};
    if (isSmall && /[\\/]protocol[\\/]build\.js$/.test(id)) return {code: replaceOrFail(code, /= true/, '= false'), map: null};
    if (isSmall && id.endsWith('catalog.compiled.js')) return {code: dropDocument(code), map: null};
    if (/[\\/]d3-scale\.mjs$/.test(id)) return {code: dropFormatsAndColors(code), map: null};
    if (/[\\/]d3-(shape|interpolate)\.mjs$/.test(id)) return {code: markFactoriesPure(code), map: null};
    // Only the full file has templates.
    if (isSmall && /[\\/]lit-(html|element)[\\/]/.test(id)) return {code, map: null, moduleSideEffects: false};
    if (/[\\/]d3-color\.mjs$/.test(id)) return {code, map: null, moduleSideEffects: false};
    return null;
  },
});
