import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import nodeResolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import {viewPage} from './scripts/view-page.js';

/** V8's hint to compile every function while the file loads, and not at the first message. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** The script files are made from tsc's output, and differ only in their entry. */
const script = (name) => ({
  input: `dist/src/entries/scripts/${name}.js`,
  context: 'globalThis',
  output: {
    file: `dist/${name}.js`,
    format: 'iife',
    generatedCode: 'es2015',
    // A server that renders a page may run the page's scripts too.
    banner: 'if (globalThis.document)',
  },
  plugins: [
    nodeResolve({browser: true}),
    commonjs(),
    json(),
    minifyTemplates({
      exclude: /node_modules/,
      failOnError: true,
      options: {
        // Its CSS parser drops nesting, relative colours and container queries.
        shouldMinifyCSS: () => false,
        // Without the slash, SVG shapes would nest.
        minifyOptions: {keepClosingSlash: true},
      },
    }),
    terser({
      ecma: 2022,
      // It would turn a function with one caller into a closure that is made anew for each call.
      compress: {reduce_funcs: false},
      // Escaping all but ASCII lets the file work on a page in any encoding.
      format: {comments: false, ascii_only: true, preamble: COMPILE_HINT},
    }),
  ],
  onwarn(warning, warn) {
    const isInDependency = warning.message.includes('node_modules');
    const isHarmless = ['CIRCULAR_DEPENDENCY', 'INVALID_ANNOTATION'].includes(warning.code);
    if (!isHarmless || !isInDependency) warn(warning);
  },
});

/** Makes a script into a page that holds it. */
const inlineInPage = (fileName) => ({
  name: 'inline-in-page',
  generateBundle(_options, bundle) {
    const [[key, chunk]] = Object.entries(bundle);
    delete bundle[key];
    bundle[fileName] = Object.assign(chunk, {fileName, code: viewPage(chunk.code)});
  },
});

const view = script('mcp-app');
view.plugins.push(inlineInPage('mcp-app.html'));

export default [script('a2ui'), script('a2ui-full'), view];
