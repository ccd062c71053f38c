import {expect} from '@open-wc/testing';
import {invoke, record, surfaceOf} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {text} from './support.js';

const PHONE = '+20 100 555 0199';

const showRightToLeft = (component) =>
  show(surfaceOf([component]), '<a2ui-surface dir="rtl" lang="ar"></a2ui-surface>');

/** The characters of `written`, in the order in which they stand on screen from the left. */
function seenFromLeft(page, written) {
  const nodes = page.findAll('*').flatMap((element) => [...element.childNodes]);
  const node = nodes.find((each) => each instanceof Text && each.data.includes(written));
  const start = node.data.indexOf(written);
  const range = document.createRange();
  const leftOf = (index) => {
    range.setStart(node, start + index);
    range.setEnd(node, start + index + 1);
    return range.getBoundingClientRect().left;
  };
  const indexes = [...written].map((_, index) => index).sort((a, b) => leftOf(a) - leftOf(b));
  return indexes.map((index) => written[index]).join('');
}

describe('a loss in a narrow Text', () => {
  const loss = invoke('formatString', {
    value: "Down by ${formatCurrency(value: -48210.5, currency: 'EUR')}",
  });
  for (const words of ['Down by -€48,210.50', loss]) {
    it(`stays on the line of its sign: ${JSON.stringify(words)}`, async () => {
      const page = await show(
        surfaceOf([text('a', words)]),
        '<a2ui-surface style="width: 100px"></a2ui-surface>',
      );
      const amount = page.find('bdi');
      expect(amount.textContent).to.equal('-€48,210.50');
      expect(amount.getClientRects()).to.have.length(1);
    });
  }
});

describe('in a right-to-left page', () => {
  const options = [{label: `الجوال ${PHONE}`, value: 'mobile'}];
  const cases = {
    'a phone number alone': [text('a', PHONE), PHONE],
    'a phone number among words': [text('a', `اتصل على ${PHONE} اليوم`), PHONE],
    'a local number in bold': [text('a', 'اتصل على **010 5550199**'), '010 5550199'],
    'a date among words': [text('a', 'في 2027-03-16 صباحًا'), '2027-03-16'],
    'a loss among words': [text('a', 'الرصيد -48.50'), '-48.50'],
    'a table cell': [text('a', `| x |\n|-|\n| ${PHONE} |`), PHONE],
    'a block of code': [text('a', 'مثال\n\n```\nif (a > 1) {\n```'), 'if (a > 1) {'],
    'code within a line': [text('a', 'استخدم `run(1);` هنا'), 'run(1);'],
    "a field's label": [record('TextField', 'a', {label: `الرمز إلى ${PHONE}`}), PHONE],
    "a box's label": [record('CheckBox', 'a', {label: PHONE, value: false}), PHONE],
    'an option': [record('ChoicePicker', 'a', {options, value: []}), PHONE],
  };
  for (const [name, [component, written]] of Object.entries(cases)) {
    it(`${name} reads from the left`, async () => {
      expect(seenFromLeft(await showRightToLeft(component), written)).to.equal(written);
    });
  }

  it('a range among words reads with them', async () => {
    const page = await showRightToLeft(text('a', 'العمر 18-25 سنة'));
    expect(seenFromLeft(page, '18-25')).to.equal('25-18');
  });

  it("a field's text takes its own direction, at the page's side", async () => {
    const page = await showRightToLeft(record('TextField', 'a', {label: 'الهاتف', value: PHONE}));
    const {unicodeBidi, textAlign} = getComputedStyle(page.find('input'));
    expect({unicodeBidi, textAlign}).to.deep.equal({unicodeBidi: 'plaintext', textAlign: 'right'});
  });
});
