// Turns the element declarations of custom-elements.json into docs/reference.md.

const PAGE_ELEMENTS = ['a2ui-surface', 'a2ui-provider', 'a2ui-chat'];

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ');
const row = (cells) => `| ${cells.map(cell).join(' | ')} |`;

/** A Markdown table, or nothing if it has no rows. */
function table(headings, rows) {
  if (rows.length === 0) return '';
  const rule = `|${'---|'.repeat(headings.length)}`;
  return [row(headings), rule, ...rows.map(row)].join('\n');
}

const named = (heading, items = []) =>
  table(
    [heading, 'Meaning'],
    items.map(({name, description}) => [code(name) || 'default', description]),
  );

function memberTables({members, attributes = []}) {
  const ofKind = (wanted) =>
    members.filter(({kind, static: isStatic}) => kind === wanted && !isStatic);
  const attributeOf = (property) => attributes.find(({fieldName}) => fieldName === property)?.name;
  const signature = ({name, parameters = []}) =>
    `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  return [
    table(
      ['Property', 'Attribute', 'Type', 'Meaning'],
      ofKind('field').map(({name, type, readonly, description}) => [
        code(name),
        code(attributeOf(name)),
        code(type?.text.replace(/ \| (null|undefined)/g, '')) + (readonly ? ', read-only' : ''),
        description,
      ]),
    ),
    table(
      ['Method', 'Meaning'],
      ofKind('method').map((method) => [code(signature(method)), method.description]),
    ),
  ];
}

const styleTables = ({slots, cssParts, cssProperties = []}) => [
  named('Slot', slots),
  named('Part', cssParts),
  table(
    ['Token', 'Sets', 'Default'],
    cssProperties.map((token) => [code(token.name), token.description, token.default]),
  ),
];

const pageElement = (element) => [
  `## \`<${element.tagName}>\``,
  element.description,
  ...memberTables(element),
  table(
    ['Event', 'Type', 'Meaning'],
    element.events.map(({name, type, description}) => [code(name), code(type?.text), description]),
  ),
  ...styleTables(element),
];

const component = (element) => [
  `### \`<${element.tagName}>\``,
  element.description,
  named('Event', element.events),
  ...styleTables(element),
];

export function renderReference(elements) {
  const blocks = [
    '# Element reference',
    "`npm run build` writes this page and `custom-elements.json` from the elements' class comments and the token table in [theming.md](theming.md).",
    ...PAGE_ELEMENTS.flatMap((tag) => pageElement(elements.find(({tagName}) => tagName === tag))),
    '## Components',
    'A surface creates these in its shadow root. `a2ui-surface::part(name)` reaches their parts at any depth. ' +
      'Their events follow the [element contract](catalogs.md#the-element-contract), and stop at the surface.',
    ...elements.filter(({tagName}) => !PAGE_ELEMENTS.includes(tagName)).flatMap(component),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
