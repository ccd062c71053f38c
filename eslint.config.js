import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const LEAVES = ['src/util', 'src/pattern', 'src/markdown'];
const ENGINE = [...LEAVES, 'src/protocol', 'src/catalog', 'src/engine'];
const LINT = [...ENGINE, 'src/lint'];
const AGENT = [...LINT, 'src/notation', 'catalogs', 'src/agent'];
const ELEMENTS = [...LINT, 'src/transports', 'components', 'src/elements'];

/** What each folder may import beside itself, as docs/architecture.md has it. */
const LAYERS = {
  'src/util': [],
  'src/pattern': ['src/util'],
  'src/markdown': ['src/util'],
  'src/protocol': LEAVES,
  'src/catalog': [...LEAVES, 'src/protocol'],
  'src/engine': ENGINE,
  'src/lint': ENGINE,
  'src/notation': LINT,
  'src/transports': [...LINT, 'src/notation'],
  components: LEAVES,
  catalogs: [...LEAVES, 'src/catalog', 'components'],
  'src/elements': ELEMENTS,
  'src/hosts': ELEMENTS,
  'src/agent': AGENT,
  'src/cli': AGENT,
};
const FOLDERS = [...Object.keys(LAYERS), 'src/entries'];

/** These run in Node as they do in a page. */
const WITHOUT_DOM = [
  'src/pattern',
  'src/protocol',
  'src/catalog',
  'src/engine',
  'src/lint',
  'src/notation',
  'src/agent',
  'src/cli',
];
const DOM_GLOBALS = ['document', 'window', 'customElements', 'HTMLElement'];
const DOM_IMPORTS = {
  regex: '^@?lit(/|$)|/util/dom/|/catalogs/.*/index\\.js$',
  message: 'This layer knows no DOM.',
};

/** The rules and the notation also run in pages that have only compiled catalogs. */
const COMPILER_IMPORTS = {
  regex: '/define-catalog\\.js$|/compiler/(?!references|sections)',
  message: 'This layer does without the schema compiler.',
};

function layerRules(folder) {
  const forbidden = FOLDERS.filter((other) => other !== folder && !LAYERS[folder].includes(other));
  const names = forbidden.map((other) => other.replace('src/', '')).join('|');
  const crossing = {
    regex: `^(\\.\\./)+(src/)?(${names})/`,
    message: 'This import crosses a layer.',
  };
  if (!WITHOUT_DOM.includes(folder)) {
    return {'no-restricted-imports': ['error', {patterns: [crossing]}]};
  }
  const patterns = [crossing, DOM_IMPORTS];
  if (['src/lint', 'src/notation'].includes(folder)) patterns.push(COMPILER_IMPORTS);
  return {
    'no-restricted-imports': ['error', {patterns}],
    'no-restricted-globals': ['error', {globals: DOM_GLOBALS, checkGlobalObject: true}],
  };
}

/** One step a line. */
const PLAIN_CODE = {
  curly: ['error', 'multi-line'],
  'no-multi-assign': 'error',
  'no-nested-ternary': 'error',
  'no-return-assign': ['error', 'always'],
  'no-sequences': 'error',
  'no-void': ['error', {allowAsStatement: true}],
  'no-restricted-syntax': [
    'error',
    {
      selector: 'AssignmentExpression > ArrayPattern.left',
      message: 'Assign one thing at a time.',
    },
    {
      selector:
        'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression:not(:has(> SpreadElement))',
      message: 'Declare one thing at a time.',
    },
  ],
};

export default ts.config(
  {ignores: ['**/dist/', '**/build/', '**/.cache/', '**/.angular/', '**/*.compiled.*']},
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: {globals: {...globals.browser, ...globals.node, A2UI: 'readonly'}},
    rules: {
      ...PLAIN_CODE,
      '@typescript-eslint/no-unused-vars': [
        'error',
        {ignoreRestSiblings: true, argsIgnorePattern: '^_'},
      ],
    },
  },
  {
    files: ['src/**', 'components/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}],
    },
  },
  {
    files: ['test/browser/**'],
    languageOptions: {globals: globals.mocha},
    // Chai asserts through getters: `expect(x).to.be.true`.
    rules: {'@typescript-eslint/no-unused-expressions': 'off'},
  },
  Object.keys(LAYERS).map((folder) => ({files: [`${folder}/**`], rules: layerRules(folder)})),
);
