import {expect, waitUntil} from '@open-wc/testing';
import {bind, invoke, record, setData, template} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {box, text} from '../components/support.js';
import {extendedSurface, showOne} from './support.js';

const IN_ENGLISH = '<a2ui-surface lang="en-GB"></a2ui-surface>';
const IN_GERMAN = '<a2ui-surface lang="de"></a2ui-surface>';
const textsOf = (elements) => elements.map(({textContent}) => textContent.trim());

describe('Badge', () => {
  it('keeps to the width of its text in a Column, and takes no room without one', async () => {
    const badges = ['/state', '/none'].map((path) => record('Badge', path, {text: bind(path)}));
    const page = await show(extendedSurface(badges, {state: 'Open'}));
    const [full, empty] = page.findAll('a2ui-badge');
    expect(box(full).width).to.be.within(20, 80);
    expect(empty.checkVisibility()).to.equal(false);
  });

  it('lines up in Rows that are used as a table', async () => {
    const rows = ['Up', 'Badly degraded'].flatMap((state) => [
      record('Row', `row ${state}`, {children: [`name ${state}`, `load ${state}`, state]}),
      text(`name ${state}`),
      record('Progress', `load ${state}`, {value: 0.5}),
      record('Badge', state, {text: state, tone: 'info'}),
    ]);
    const page = await show(extendedSurface(rows));
    const [short, long] = page.findAll('[part=badge]').map(box);
    expect(short.left).to.be.closeTo(long.left, 1);
    expect(short.height).to.be.closeTo(long.height, 1);
  });
});

describe('Alert', () => {
  it('is announced in proportion to its tone', async () => {
    const tones = [undefined, 'neutral', 'info', 'success', 'warning', 'danger'];
    const alerts = tones.map((tone) =>
      record('Alert', `is ${tone}`, {text: 'Look', ...(tone && {tone})}),
    );
    const page = await show(extendedSurface(alerts));
    const boxes = page.findAll('[part=alert]');
    expect(boxes.map(({role}) => role).join(' ')).to.equal(
      'status note status status status alert',
    );
    expect(boxes.at(-1).ariaLive).to.equal(null);
  });

  it('keeps quiet while its text grows, and then changes once', async () => {
    const page = await showOne('Alert', {text: bind('/t'), tone: 'danger'}, {t: 'The'});
    const alert = page.find('[role=alert]');
    const mark = alert.querySelector('svg');
    await page.send(setData('/t', 'The disk is full'));
    expect([alert.ariaLive, alert.ariaBusy]).to.deep.equal(['off', 'true']);
    await waitUntil(() => !alert.ariaBusy, 'It never settled', {timeout: 5000});
    expect([alert.ariaLive, mark.isConnected]).to.deep.equal([null, false]);
  });

  it('shows its title as text, and not as a tooltip', async () => {
    const page = await showOne('Alert', {title: 'Slow', text: 'Wait'});
    expect(page.text()).to.match(/^Slow\s*Wait$/);
    expect(page.find('a2ui-alert').hasAttribute('title')).to.equal(false);
  });
});

for (const component of ['Alert', 'TimelineItem']) {
  describe(`The text of ${component}`, () => {
    it('is Markdown, apart from what was typed', async () => {
      const words = invoke('formatString', {value: '**Note:** ${/note}'});
      const page = await show(
        extendedSurface([
          record('TextField', 'field', {label: 'Note', value: bind('/note')}),
          record(component, 'joined', {title: 'One', text: words}),
          record(component, 'bound', {title: 'Other', text: bind('/note')}),
        ]),
      );
      await page.type(page.find('input'), '**a** [b](/c)');
      expect(textsOf(page.findAll('strong, a'))).to.deep.equal(['Note:']);
      expect(page.text().split('**a** [b](/c)')).to.have.length(3);
    });

    it('holds a picture from elsewhere back', async () => {
      const page = await showOne(component, {
        title: 'One',
        text: '![Map](https://maps.invalid/a.png)',
      });
      expect(page.findAll('img')).to.have.length(0);
      expect(textsOf(page.findAll('button')).join()).to.contain('maps.invalid');
    });
  });
}

describe('Progress', () => {
  const showBound = (data) =>
    showOne('Progress', {value: bind('/value'), max: bind('/max')}, data, IN_ENGLISH);

  for (const [value, max, shown, filled] of [
    [0.7, undefined, '70%', 0.7],
    [1.2, undefined, '120%', 1],
    [2, undefined, '200%', 1],
    ['47', 50, '94%', 0.94],
    [0.9999, 1, '99.99%', 0.9999],
    [1, 1000, '0.1%', 0.001],
    [6, 5, '120%', 1],
    [0, 0, '0%', 0],
  ]) {
    it(`shows ${value} of ${max} as ${shown}`, async () => {
      const page = await showBound({value, max});
      const bar = page.find('progress');
      expect([page.text(), bar.ariaValueText]).to.deep.equal([shown, shown]);
      expect(bar.position).to.be.closeTo(filled, 1e-6);
    });
  }

  it('is indeterminate while it has no number', async () => {
    const page = await showBound({value: 0.5});
    for (const value of [undefined, null, 'soon', {}]) {
      await page.send(setData('/value', value));
      expect([page.find('progress').position, page.text()]).to.deep.equal([-1, '']);
    }
  });

  it('always has a name', async () => {
    const bars = [record('Progress', 'bare'), record('Progress', 'named', {label: 'Upload'})];
    const page = await show(extendedSurface(bars), IN_GERMAN);
    expect(page.findAll('progress').map(({ariaLabel}) => ariaLabel)).to.deep.equal([
      'Fortschritt',
      'Upload',
    ]);
  });
});

describe('Facts', () => {
  it('puts any value in words', async () => {
    const values = ['a *b*', 2027, 0.1 + 0.2, 0, false, ['x', true], {zipCode: 1}, [], null];
    const facts = values.map((_, index) => ({label: 'Label', value: bind(`/values/${index}`)}));
    const page = await showOne('Facts', {facts}, {values}, IN_GERMAN);
    expect(textsOf(page.findAll('dd')).join('|')).to.equal(
      'a *b*|2027|0,3|0|Nein|x, Ja|Zip code: 1|–|–',
    );
  });

  it('shows a child in the place of a value', async () => {
    const facts = [
      {label: 'Plan', value: 'Pro'},
      {label: 'State', child: 'badge'},
    ];
    const page = await show(
      extendedSurface([record('Facts', 'root', {facts}), record('Badge', 'badge', {text: 'Paid'})]),
    );
    expect(page.find('a2ui-badge').assignedSlot.closest('dd')).to.equal(page.findAll('dd')[1]);
    expect(page.text()).not.to.contain('–');
  });

  for (const parent of ['Column', 'List']) {
    it(`reads as one with the Facts before it in a ${parent}`, async () => {
      const fact = (label) => ({label, value: 1});
      const page = await show(
        extendedSurface([
          record(parent, 'root', {children: ['one', 'other']}),
          record('Facts', 'one', {facts: [fact('A'), fact('B')]}),
          record('Facts', 'other', {facts: [fact('A longer label')]}),
        ]),
      );
      const [first, second, third] = page.findAll('dd').map(box);
      expect(third.left).to.equal(first.left);
      expect(third.top - second.top).to.be.closeTo(second.top - first.top, 0.5);
    });
  }
});

describe('Timeline', () => {
  const showEvents = (events) =>
    show(
      extendedSurface(
        [
          record('Timeline', 'root', {children: template('/events', 'item')}),
          record('TimelineItem', 'item', {title: bind('title'), when: bind('when')}),
        ],
        {events},
      ),
      IN_GERMAN,
    );

  it('is a list of its items, also of those that come later', async () => {
    const page = await showEvents([{title: 'Sent'}]);
    await page.send(setData('/events/1', {title: 'Delivered'}));
    expect(page.find('a2ui-timeline').role).to.equal('list');
    expect(page.findAll('[role=listitem]')).to.have.length(2);
  });

  it('formats an ISO date, and shows any other time as given', async () => {
    const given = ['Yesterday', '9:05', '2027', '2027-02-30'];
    const instant = '2027-01-04T23:30:00Z';
    const times = [...given, '2027-01-04', '2027-01-04T09:05+09:00', instant];
    const page = await showEvents(times.map((when) => ({title: 'Event', when})));
    const local = new Date(instant).toLocaleString('de', {dateStyle: 'medium', timeStyle: 'short'});
    expect(textsOf(page.findAll('[part=timeline-when]'))).to.deep.equal([
      ...given,
      '04.01.2027',
      '04.01.2027, 09:05',
      local,
    ]);
  });

  it('builds only a window of very many items', async () => {
    const page = await showEvents(Array.from({length: 3000}, (_, id) => ({title: `Event ${id}`})));
    expect(page.findAll('a2ui-timeline-item').length).to.be.within(1, 500);
  });
});
