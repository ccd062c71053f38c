// The template minifier's CSS parser predates relative colours, nesting and container queries, and drops what it
// does not know. White space and comments are nearly all that there is to gain.

const squeeze = (css) => css.replace(/\/\*[^]*?\*\//g, '').replace(/\s+/g, ' ')
  .replace(/ ?([{};,>/]) ?/g, '$1').replace(/: /g, ':').replace(/;}/g, '}').replace(/\b0\.(?=\d)/g, '.').replace(/(?<=^css ?`) | (?=`$)/g, '');

/** A rollup plugin for Lit's `css` templates. */
export const minifyCss = () => ({
  name: 'minify-css',
  transform(code, id) {
    if (id.includes('node_modules')) return null;
    const minify = (template) => template.split(/(\$\{[^}]*\})/).map((part, index) => (index % 2 ? part : squeeze(part))).join('');
    return {code: code.replace(/\bcss ?`[^`]*`/g, minify), map: null};
  },
});
