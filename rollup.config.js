import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import nodeResolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import json from '@rollup/plugin-json';
import {minifyCss} from './scripts/minify-css.js';
import {shorten} from './scripts/shorten.js';
import {trimDependencies} from './scripts/trim-dependencies.js';

/** Has Chromium compile every function while the file loads, off the main thread, and not at the first message. */
const EAGER = '//# allFunctionsCalledOnLoad';

// The script files are made from tsc's output.
export default ['a2ui', 'a2ui-full'].map((name) => ({
  input: `dist/src/scripts/${name}.js`,
  context: 'globalThis',
  output: {file: `dist/${name}.js`, format: 'iife', generatedCode: 'es2015', banner: 'if (globalThis.document)'},
  plugins: [
    nodeResolve({browser: true}),
    trimDependencies({isSmall: name === 'a2ui'}),
    commonjs(),
    json(),
    minifyCss(),
    minifyTemplates({
      exclude: /node_modules/,
      failOnError: true,
      // Without the slash, SVG shapes would nest.
      options: {shouldMinifyCSS: () => false, minifyOptions: {keepClosingSlash: true}},
    }),
    name === 'a2ui' && shorten('src/scripts/a2ui.ts'),
    // Escaping all but ASCII lets the file work on a page in any encoding.
    terser({ecma: 2022, compress: {passes: 3, pure_getters: true, unsafe: true, sequences: false}, format: {comments: false, ascii_only: true, preamble: name === 'a2ui' ? EAGER : undefined}}),
  ],
  onwarn(warning, warn) {
    if (warning.code !== 'CIRCULAR_DEPENDENCY' || !warning.message.includes('node_modules')) warn(warning);
  },
}));
