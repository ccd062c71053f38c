// Removes what tree shaking cannot see is unused. Each trim fails the build if its package has changed shape.

function replaceOrFail(code, pattern, replacement) {
  if (!pattern.test(code)) throw new Error(`Nothing matches ${pattern}: update scripts/trim-dependencies.js.`);
  return code.replace(pattern, () => replacement);
}

/** marked ends by building a default instance, which holds on to its HTML renderer. We use only the lexer. */
function keepLexer(code) {
  const localName = (name) => code.match(new RegExp(`([\\w$]+) as ${name}[,}]`))?.[1];
  const instance = new RegExp(`var [\\w$]+=new ${localName('Marked')?.replaceAll('$', '\\$')};[^]*`);
  return replaceOrFail(code, instance, `export {${localName('Lexer')} as Lexer};`);
}

/** regjsparser spells out the letters that a group's name may have, which every browser that we support knows. */
function dropUnicodeTables(code) {
  const withoutStart = replaceOrFail(code, /(?<=nonAsciiIdentifierStart = )new RegExp\('.*'\)/, '/\\p{ID_Start}/u');
  return replaceOrFail(withoutStart, /(?<=nonAsciiIdentifierPartOnly = )new RegExp\('.*'\)/, '/[\\p{ID_Continue}\\u200c\\u200d]/u');
}

/** A rollup plugin. It goes before the CommonJS one. */
export const trimDependencies = () => ({
  name: 'trim-dependencies',
  transform(code, id) {
    if (/[\\/]marked\.esm\.js$/.test(id)) return {code: keepLexer(code), map: null};
    if (/[\\/]regjsparser[\\/]parser\.js$/.test(id)) return {code: dropUnicodeTables(code), map: null};
    return null;
  },
});
