// Answers in the notation, as arbitraries.
import fc from 'fast-check';

const words = fc.constantFrom(
  '"Hi"',
  '"## A heading that is long enough to grow, with **bold** and 🙂 in it"',
  '"Dear ${$/name}, this text goes on past ${formatNumber($/n, 2)} and \\"quotes\\" \\u00e9"',
  '"""two\nlines"""',
  '"Total: " + $/n',
  '$/shop/name',
  'late',
);
const COMMON = [
  'Divider()',
  'TextField("Name", $/name, [?required], variant="longText")',
  'CheckBox("Agree", $/agree)',
  'ChoicePicker("Size", value=$/size, options=["S", ["m", "M"]])',
  'Button("Go", action=Event("go"), variant="primary")',
  'Button("Go", action=go)',
  'List(_template($/shop/rows, Row([$title, Text($note, "caption")])))',
  'part',
  'Row(items)',
  'List(rows)',
];
const EXTENDED = [
  'DataTable($/shop/rows, ["title", {key: "note"}], $/ids, {Open: Event("open")})',
  'DataTable([{a: 1}, {a: 2}], title="Rows")',
  'Facts({"One": 1, "Two": Badge("2")})',
  'Switch("More", $/more, onChange=Event("more"))',
  'Suggestions(["Yes", "No"])',
  '$/agree ? Badge("Yes") : part',
  'Row([Divider()], visible=$/agree)',
];
const LATER_STATEMENTS = [
  'part = ["Named", Divider()]',
  'late = "Late"',
  'go = Event("go")',
  '$/n = 1234.5',
  '$/name = "Ada"',
  '$/agree = false',
  'items = ["One", "Two"]',
  'rows = [_template($/shop/rows, $title)]',
  '$/more = true // a comment',
  '$/list = [{a: 1}, {a: [2, 3]}]',
];

export const answerData = {
  shop: {name: '*Corner*', rows: [{id: 1, title: 'One', note: 'a', secret: 'hidden'}]},
};

/** Sound answers, for the basic catalog or for the extended one. */
export function answers({isExtended}) {
  const leaf = fc.oneof(words, fc.constantFrom(...COMMON, ...(isExtended ? EXTENDED : [])));
  const {component} = fc.letrec((tie) => {
    const one = tie('component');
    const list = fc.array(one, {minLength: 1, maxLength: 4}).map((all) => `[${all.join(',\n  ')}]`);
    const pair = fc.tuple(one, one);
    const containers = [
      list,
      list.map((children) => `Row(${children}, "end")`),
      one.map((child) => `Card(${child})`),
      one.map((content) => `Modal(Button("Open"), ${content})`),
      pair.map(([a, b]) => `Tabs({"A": ${a}, "B": ${b}})`),
      ...(isExtended ? [pair.map(([a, b]) => `Steps({A: ${a}, B: ${b}}, go)`)] : []),
    ];
    return {component: fc.oneof({maxDepth: 3}, leaf, ...containers)};
  });
  const statements = component.chain((inner) => {
    const all = [`root = Column([${inner}, part, Row(rows)])`, ...LATER_STATEMENTS];
    return fc.shuffledSubarray(all, {minLength: all.length});
  });
  return statements.map((all) => `Here it is.\n<a2ui>\n${all.join('\n')}\n</a2ui>\nDone.`);
}

/** The sizes of chunks, to be used in turn. */
export const chunkSizes = fc.array(fc.integer({min: 1, max: 40}), {minLength: 1, maxLength: 6});

export function cut(text, sizes) {
  const chunks = [];
  for (let at = 0; at < text.length; at += chunks.at(-1).length) {
    chunks.push(text.slice(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}
