import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Keeps a layer from importing the ones that docs/architecture.md puts above it. */
const layer = (files, ...forbidden) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {patterns: [{regex: forbidden.join('|'), message: 'This import crosses a layer.'}]},
    ],
  },
});
const dom = ['^lit', '^@lit/', '/elements/', '/components/'];

export default ts.config(
  {ignores: ['**/dist/', '**/build/', '**/.cache/', '**/.angular/', '**/*.compiled.*']},
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**', 'components/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  {
    languageOptions: {globals: {...globals.browser, ...globals.node, A2UI: 'readonly'}},
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        {ignoreRestSiblings: true, argsIgnorePattern: '^_'},
      ],
    },
  },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}],
    },
  },
  // Chai asserts through getters: `expect(x).to.be.true`.
  {
    files: ['test/browser/**'],
    languageOptions: {globals: globals.mocha},
    rules: {'@typescript-eslint/no-unused-expressions': 'off'},
  },
  layer(['src/protocol/**'], ...dom, '/catalog/', '/engine/', '/transports/'),
  layer(['src/catalog/**'], ...dom, '/engine/', '/transports/'),
  layer(['src/engine/**'], ...dom, '/transports/'),
  layer(['src/transports/**', 'src/agent/**', 'src/cli/**'], ...dom),
  layer(['components/**'], '/engine/', '/elements/', '/transports/'),
);
