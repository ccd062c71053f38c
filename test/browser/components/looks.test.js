import {expect, waitUntil} from '@open-wc/testing';
import {defineLabels, registerLabels} from '../../../components/base/labels.ts';
import {tokens} from '../../../components/styles/tokens.ts';
import {findAll} from '../../support/dom.js';
import {bind, event, labelledButton, record, surfaceOf} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {box, fetchText, picture, text, violationsIn} from './support.js';

/** Every component and variant, with `words` wherever an agent can put text. */
function everything(words) {
  const options = [
    {label: words, value: 'a'},
    {label: 'Other', value: 'b'},
  ];
  const checks = [{condition: bind('/never'), message: words || 'Wrong'}];
  const input = (component, id, props) =>
    record(component, id, {label: words, value: bind('/none'), checks, ...props});
  return [
    record('Card', 'card', {child: 'row'}),
    record('Row', 'row', {children: ['icon', 'rule', 'column', 'worded', 'pictured']}),
    record('Icon', 'icon', {name: 'star'}),
    record('Divider', 'rule', {axis: 'vertical'}),
    record('Divider', 'divider'),
    record('Column', 'column', {children: ['caption'], align: 'center'}),
    text('caption', words, {variant: 'caption'}),
    record('Button', 'worded', {child: 'words', action: event('a')}),
    text('words', words || 'Go', {variant: 'caption'}),
    record('Button', 'pictured', {child: 'avatar', action: event('b')}),
    record('Image', 'avatar', {url: picture(9, 9), variant: 'avatar'}),
    labelledButton('Send', {all: bind('/')}, {variant: 'primary'}),
    labelledButton('Skip', undefined, {variant: 'borderless'}),
    record('Image', 'image', {url: '', description: words}),
    record('Video', 'video', {url: ''}),
    record('AudioPlayer', 'audio', {
      url: `${location.origin}/never-fetched.mp3`,
      description: words,
    }),
    record('Tabs', 'tabs', {
      tabs: [
        {title: words, child: 'link'},
        {title: 'More', child: 'link'},
      ],
    }),
    text('link', '[A link](https://example.com)'),
    record('Modal', 'modal', {trigger: 'help', content: 'body'}),
    record('Icon', 'help', {name: 'help'}),
    text('body', words),
    ...['shortText', 'longText', 'number', 'obscured'].map((variant) =>
      input('TextField', `${variant} field`, {variant}),
    ),
    input('CheckBox', 'check'),
    input('Slider', 'slider', {max: 10}),
    input('DateTimeInput', 'when'),
    input('ChoicePicker', 'radios', {options, value: ['a'], filterable: true}),
    input('ChoicePicker', 'chip picker', {
      options,
      value: ['a'],
      variant: 'multipleSelection',
      displayStyle: 'chips',
    }),
  ];
}

async function showIn(scheme, messages) {
  const page = await show(
    undefined,
    `<div style="color-scheme: ${scheme}; background: Canvas"><a2ui-surface></a2ui-surface></div>`,
  );
  await page.send(messages);
  expect(page.errors).to.deep.equal([]);
  return page;
}

for (const scheme of ['light', 'dark']) {
  describe(`In ${scheme}`, () => {
    it('no component breaks a WCAG rule, with messages showing or a dialog open', async () => {
      const page = await showIn(scheme, surfaceOf(everything('Some words'), {}));
      page.element.style.setProperty('--a2ui-duration', '0s');
      await page.press('Send');
      expect(page.findAll('[part=message]').length).to.be.above(5);
      expect(await violationsIn(page.element)).to.deep.equal([]);
      page.find('a2ui-modal').reveal('content');
      expect(await violationsIn(page.element)).to.deep.equal([]);
    });

    it('any primary colour gives readable labels and links, hovered too', async () => {
      const page = await showIn(scheme, surfaceOf([text('probe')]));
      const probe = page.find('a2ui-text');
      const canvas = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
      const luminance = (token) => {
        probe.style.color = `var(${token})`;
        canvas.fillStyle = getComputedStyle(probe).color;
        canvas.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) =>
          value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const levels = [0, 60, 118, 119, 190, 255];
      for (const colour of levels.flatMap((r) =>
        levels.flatMap((g) => levels.map((b) => `rgb(${r} ${g} ${b})`)),
      )) {
        page.element.style.setProperty('--a2ui-color-primary', colour);
        for (const pair of [
          ['--_primary', '--_on-primary'],
          ['--_primary-hover', '--_on-primary'],
          ['--_link', '--_subtle'],
        ]) {
          const [one, other] = pair.map(luminance);
          expect(Math.max(one / other, other / one), `${pair} for ${colour}`).to.be.at.least(4.5);
        }
      }
    });

    for (const theme of ['paper', 'pop', 'terminal']) {
      it(`the ${theme} theme restyles a surface in under 30 lines, and stays accessible`, async () => {
        const css = await fetchText(`demo/themes/${theme}.css`);
        const page = await show(
          surfaceOf(everything('Some words'), {}),
          `<style>${css}</style><div style="color-scheme: ${scheme}; background: Canvas"><div class="theme-${theme}"><a2ui-surface></a2ui-surface></div></div>`,
        );
        expect(css.trimEnd().split('\n').length).to.be.below(30);
        expect(getComputedStyle(page.button('Send')).borderRadius).not.to.equal('8px');
        expect(await violationsIn(page.element)).to.deep.equal([]);
      });
    }
  });
}

describe('Every component', () => {
  it('has a name when the agent gave none', async () => {
    const page = await showIn('light', surfaceOf(everything(''), {}));
    // A modal finds out after its first update that its trigger must become a button.
    await waitUntil(() => page.find('[part=modal-trigger][role=button]'));
    expect(await violationsIn(page.element)).to.deep.equal([]);
  });

  for (const dir of ['ltr', 'rtl']) {
    it(`fits 320 px with one endless word, ${dir}`, async () => {
      const page = await showIn('light', surfaceOf(everything('W'.repeat(120)), {}));
      page.element.dir = dir;
      page.element.style.width = '320px';
      await page.press('Send');
      expect(page.element.scrollWidth).to.equal(320);
      expect(box(page.element).width).to.equal(320);
    });
  }

  it('takes the same room on a page that preserves white space', async () => {
    const page = await showIn('light', surfaceOf(everything('Some words'), {}));
    await page.press('Send');
    const {height} = box(page.element);
    page.element.style.whiteSpace = 'pre-wrap';
    expect(box(page.element).height).to.equal(height);
  });

  it('declares the parts that it uses, and the manual lists them and every token', async () => {
    const manual = await fetchText('docs/theming.md');
    const page = await showIn('light', surfaceOf(everything('Some words'), {}));
    for (const element of findAll(page.find('.tokens'), '*').filter(({shadowRoot}) => shadowRoot)) {
      const {parts} = element.constructor;
      // Its `hostStyles` may name further parts, for its own use.
      const own = [...`${element.constructor.hostStyles}`.matchAll(/::part\((\w+)\)/g)].map(
        ([, name]) => name,
      );
      expect([...parts, ...own, 'cover', 'glyph', 'h5', 'h6']).to.include.members(
        [...element.shadowRoot.querySelectorAll('[part]')].flatMap(({part}) => [...part]),
      );
      for (const part of [...parts, ...element.part]) expect(manual).to.contain(`\`${part}\``);
    }
    for (const token of tokens.cssText.match(/--a2ui-[\w-]+/g)) {
      expect(manual).to.contain(`\`${token}\``);
    }
  });
});

describe('Labels', () => {
  it("go from region to language to English, the host's first", () => {
    const label = defineLabels({
      en: {greeting: 'Hello {name}', bye: 'Bye'},
      pt: {greeting: 'Olá {name}', bye: 'Adeus'},
    });
    registerLabels('pt-BR', {bye: 'Tchau'});
    expect(label('pt-BR', 'bye')).to.equal('Tchau');
    expect(label('pt-PT', 'bye')).to.equal('Adeus');
    expect(label('pt-BR', 'greeting', {name: '$&'})).to.equal('Olá $&');
    expect(label('ja', 'bye')).to.equal('Bye');
  });
});
