import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {emit} from '../../../components/contract.ts';
import {focusedElement} from '../../support/dom.js';
import {filter, logicSurface, operate, required, search, set, sort} from '../../support/logic.js';
import {
  bind,
  event,
  invoke,
  labelledButton,
  record,
  setData,
  template,
} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import './support.js';

const field = (id, path, props) =>
  record('TextField', id, {label: id, value: bind(path), ...props});
const tickBox = (id, path, props) =>
  record('CheckBox', id, {label: id, value: bind(path), ...props});
const textFields = (page) => page.findAll('input:not([type=checkbox])');
const contexts = (page) => page.actions.map(({context}) => context);

async function tick(page, index = 0) {
  await click(page.findAll('input[type=checkbox]')[index]);
  await page.element.updateComplete;
}

describe('a hidden input', () => {
  const form = (context, options) =>
    logicSurface(
      [
        tickBox('Business', '/user/business'),
        record('Card', 'more', {child: 'VAT', visible: bind('/user/business')}),
        field('VAT', '/user/vat', {checks: required('/user/vat')}),
        labelledButton('Send', context),
      ],
      {user: {business: false}},
      options,
    );

  it('is checked only while it shows', async () => {
    const page = await show(form({vat: bind('/user/vat')}));
    await tick(page);
    await page.press('Send');
    expect(page.text()).to.include('This is required.');
    await tick(page);
    await page.press('Send');
    expect(contexts(page)).to.eql([{}]);
  });

  it('is not sent, in any way, and has its value again', async () => {
    const inWords = invoke('formatString', {value: '${/user/vat}'});
    const page = await show(form({user: bind('/user'), inWords}));
    await tick(page);
    await page.type(textFields(page)[0], 'DE1');
    await tick(page);
    await page.press('Send');
    expect(contexts(page)).to.eql([{user: {business: false}, inWords: ''}]);
    await tick(page);
    expect(textFields(page)[0].value).to.equal('DE1');
  });

  it("counts as the agent's value on the screen, and in a total that is sent", async () => {
    const extra = (path, price) => invoke('if', {condition: bind(path), then: price, else: 0});
    const total = operate(
      'add',
      operate('add', bind('/base'), extra('/fast', 10)),
      extra('/night', 1),
    );
    const page = await show(
      logicSurface(
        [
          tickBox('Delivery', '/delivery'),
          tickBox('Fast', '/fast', {visible: bind('/delivery')}),
          tickBox('Night', '/night', {visible: bind('/fast')}),
          record('NumberField', 'Base', {label: 'Base', value: bind('/base'), visible: false}),
          record('Text', 'total', {text: invoke('formatNumber', {value: total})}),
          labelledButton('Send', {
            fast: bind('/fast'),
            night: bind('/night'),
            base: bind('/base'),
            total,
          }),
        ],
        {base: 100},
      ),
    );
    for (const index of [0, 1, 2]) await tick(page, index);
    expect(page.text()).to.equal('Delivery Fast Night 111 Send');
    await tick(page);
    expect(page.text()).to.equal('Delivery 100 Send');
    await page.press('Send');
    expect(contexts(page)).to.eql([{total: 100}]);
    await tick(page);
    expect(page.text()).to.include('Delivery Fast Night 111');
  });

  it('in a row is set aside in that row alone', async () => {
    const total = invoke('sum', {list: bind('/rows'), of: bind('tip')});
    const page = await show(
      logicSurface(
        [
          record('Column', 'root', {children: ['list', 'total']}),
          record('List', 'list', {children: template('/rows', 'row')}),
          record('Column', 'row', {children: ['Tips', 'Tip']}),
          tickBox('Tips', 'tips'),
          record('NumberField', 'Tip', {label: 'Tip', value: bind('tip'), visible: bind('tips')}),
          record('Text', 'total', {text: invoke('formatNumber', {value: total})}),
        ],
        {rows: [{tips: true}, {tips: true}]},
      ),
    );
    await page.type(textFields(page)[0], '3');
    await page.type(textFields(page)[1], '40');
    expect(page.find('a2ui-text').text).to.equal('43');
    await tick(page, 1);
    expect(page.find('a2ui-text').text).to.equal('3');
  });

  it('is sent if its own value is what hides it', async () => {
    const task = tickBox('Done', '/done', {visible: invoke('not', {value: bind('/done')})});
    const page = await show(logicSurface([task, labelledButton('Send', {done: bind('/done')})]));
    await tick(page);
    expect(page.text()).to.equal('Send');
    await page.press('Send');
    expect(contexts(page)).to.eql([{done: true}]);
  });

  it('is sent if a button that shows has set it', async () => {
    const page = await show(
      logicSurface([
        labelledButton('Ten', {}, {action: set('/tip', '10')}),
        field('Other', '/tip', {visible: false}),
        labelledButton('Send', {tip: bind('/tip')}),
      ]),
    );
    await page.press('Ten');
    await page.press('Send');
    expect(contexts(page)).to.eql([{tip: '10'}]);
  });

  it('is sent if another input shows the same path', async () => {
    const twins = [field('One', '/name', {visible: false}), field('Two', '/name')];
    const page = await show(
      logicSurface([twins, labelledButton('Send', {name: bind('/name')})], {name: 'Bo'}),
    );
    await page.press('Send');
    expect(contexts(page)).to.eql([{name: 'Bo'}]);
  });
});

it('a disabled input holds nothing back', async () => {
  const input = field('Code', '/code', {checks: required('/code'), disabled: true});
  const page = await show(logicSurface([input, labelledButton('Send', {code: bind('/code')})]));
  await page.press('Send');
  expect(page.actions).to.have.length(1);
});

it('an entry that fails is set aside while its input is disabled', async () => {
  const input = field('Email', '/email', {variant: 'email', disabled: bind('/same')});
  const send = labelledButton('Send', {email: bind('/email')});
  const page = await show(logicSurface([input, tickBox('Same', '/same'), send], {email: ''}));
  await page.type(textFields(page)[0], 'ann@');
  await tick(page);
  expect(textFields(page)[0].value).to.equal('');
  await page.press('Send');
  expect(contexts(page)).to.eql([{email: ''}]);
  await tick(page);
  expect(textFields(page)[0].value).to.equal('ann@');
});

describe('a filtered and sorted template', () => {
  const items = sort(filter(bind('/rows'), search('name')), bind('name'));
  const list = (rows, props) =>
    logicSurface(
      [
        field('Search', '/query'),
        record('List', 'found', {children: template('/rows', 'Fruit'), items}),
        field('Fruit', 'name', props),
        labelledButton('Send', {rows: bind('/rows')}),
      ],
      {rows},
    );
  const fruit = ['pear', 'fig', 'apple', 'plum'].map((name, id) => ({id, name}));
  const shown = (page) =>
    textFields(page)
      .slice(1)
      .map(({value}) => value);

  it('writes to the own item of each row, which stays put while it is typed in', async () => {
    const page = await show(list(fruit));
    await page.type(textFields(page)[0], 'p');
    expect(shown(page)).to.eql(['apple', 'pear', 'plum']);
    textFields(page)[1].select();
    await sendKeys({type: 'yam'});
    expect(shown(page)).to.eql(['yam', 'pear', 'plum']);
    await page.press('Send');
    expect(contexts(page)[0].rows.map(({name}) => name)).to.eql(['pear', 'fig', 'yam', 'plum']);
  });

  it('keeps the elements of its rows when the agent adds one', async () => {
    const page = await show(list(fruit));
    const [, apple] = textFields(page);
    await page.send(setData('/rows', [{id: 9, name: 'kiwi'}, ...fruit]));
    expect(shown(page)).to.eql(['apple', 'fig', 'kiwi', 'pear', 'plum']);
    expect(textFields(page)[1]).to.equal(apple);
  });

  it('brings back a row that was left with a fault', async () => {
    const page = await show(list(fruit, {validationRegexp: '^[a-z]+$'}));
    await page.type(textFields(page)[2], '7');
    await page.type(textFields(page)[0], 'plum');
    await page.press('Send');
    await waitUntil(() => focusedElement()?.value === 'fig7');
    expect(page.actions).to.eql([]);
  });

  const many = Array.from({length: 3000}, (_, id) => ({id, name: `row ${2999 - id}`}));
  it('keeps a window of a long list', async () => {
    const page = await show(list(many));
    expect(shown(page).slice(0, 2)).to.eql(['row 0', 'row 1']);
    await page.type(textFields(page)[0], '299');
    await waitUntil(() => shown(page).length === 13);
    expect(shown(page).slice(0, 4)).to.eql(['row 299', 'row 1299', 'row 2299', 'row 2990']);
  });

  it('fills the window with rows that are visible', async () => {
    const records = [
      field('Search', '/query'),
      record('List', 'found', {children: template('/rows', 'Fruit')}),
      record('Text', 'Fruit', {text: bind('name'), visible: search('name')}),
    ];
    const page = await show(logicSurface(records, {rows: many}));
    await page.type(textFields(page)[0], 'row 1234');
    await waitUntil(() => page.text() === 'Search row 1234');
  });
});

describe('set', () => {
  it("writes to a filtered table row's own item", async () => {
    const rows = filter(bind('/rows'), operate('notEquals', bind('done'), true));
    const rowActions = [{label: 'Finish', action: set('done', true)}];
    const table = record('DataTable', 'table', {rows, rowActions, columns: [{key: 'id'}]});
    const data = {rows: [{id: 1, done: true}, {id: 2}, {id: 3}]};
    const page = await show(
      logicSurface([table, labelledButton('Send', {rows: bind('/rows')})], data),
    );
    await page.press('Finish');
    await page.press('Send');
    expect(contexts(page)[0].rows.map(({done}) => done)).to.eql([true, true, undefined]);
  });

  const gallery = (value) =>
    logicSurface([
      field('Note', '/note'),
      labelledButton('Show', {}, {action: set('/photo', value)}),
      record('Image', 'photo', {url: bind('/photo')}),
    ]);
  async function pictureAfter(value) {
    const page = await show(gallery(value));
    await page.type(textFields(page)[0], 'private');
    await page.press('Show');
    return page.find('a2ui-image').url;
  }
  it("may choose a picture of the agent's", async () => {
    expect(await pictureAfter('/one.svg')).to.include('/one.svg');
  });
  it('cannot put typed text into its address', async () => {
    const url = invoke('formatString', {value: '/${/note}.svg'});
    expect(await pictureAfter(url)).to.equal('');
  });
});

describe('a picture that typing reveals', () => {
  async function reveal(url, props) {
    const image = record('Image', 'photo', {url, visible: operate('equals', bind('/pin'), '7')});
    const page = await show(logicSurface([field('PIN', '/pin', props), image]));
    await page.type(textFields(page)[0], '7');
    return page;
  }
  it('is not offered from a host that is not trusted', async () => {
    expect((await reveal('https://elsewhere.example/7.png')).text()).not.to.include('elsewhere');
  });
  it("loads from the page's own origin", async () => {
    expect((await reveal('/7.svg')).find('a2ui-image').url).to.include('/7.svg');
  });
  it('never loads if the text is obscured', async () => {
    expect((await reveal('/7.svg', {variant: 'obscured'})).find('a2ui-image').url ?? '').to.equal(
      '',
    );
  });
});

describe('the action for a change', () => {
  const onChange = event('Look up', {code: bind('/code'), name: bind('/name')});
  const name = field('Name', '/name', {checks: required('/name')});

  it('is raised once for a run of typing, without the inputs that are not ready', async () => {
    const page = await show(logicSurface([field('Code', '/code', {onChange}), name]));
    await page.type(textFields(page)[0], '0150');
    await waitUntil(() => page.actions.length);
    expect(contexts(page)).to.eql([{code: '0150'}]);
    expect(page.text()).not.to.include('required');
  });

  const isOpen = invoke('not', {value: bind('done')});
  for (const [how, ofList, ofRow] of [
    ['filters out its own row', {items: filter(bind('/tasks'), isOpen)}, {}],
    ['hides its own input', {}, {visible: isOpen}],
  ]) {
    it(`is raised by a tick that ${how}`, async () => {
      const onChange = event('tick', {id: bind('id'), done: bind('done')});
      const list = record('List', 'root', {children: template('/tasks', 'Task'), ...ofList});
      const tasks = [1, 2, 3].map((id) => ({id, done: false}));
      const page = await show(
        logicSurface([list, tickBox('Task', 'done', {onChange, ...ofRow})], {tasks}),
      );
      await tick(page, 1);
      expect(page.text()).to.equal('Task Task');
      expect(contexts(page)).to.eql([{id: 2, done: true}]);
    });
  }

  it('is raised when a script fills a control for the person', async () => {
    const onChange = event('pick', {size: bind('/size')});
    const props = {label: 'Size', value: bind('/size'), options: bind('/sizes'), onChange};
    const page = await show(
      logicSurface([record('Select', 'root', props)], {size: 'S', sizes: ['S', 'L']}),
    );
    const select = page.find('select');
    select.selectedIndex = select.length - 1;
    for (const type of ['input', 'change']) {
      select.dispatchEvent(new Event(type, {bubbles: true, composed: true}));
    }
    expect(contexts(page)).to.eql([{size: 'L'}]);
  });

  it('never carries an obscured value', async () => {
    const secret = field('Name', '/name', {variant: 'obscured'});
    const page = await show(logicSurface([tickBox('Code', '/code', {onChange}), secret]));
    await page.type(textFields(page)[0], 'hunter2');
    await tick(page);
    expect(contexts(page)).to.eql([{code: true}]);
  });

  it('is not raised by an element that changes its value by itself', async () => {
    const page = await show(logicSurface([tickBox('Code', '/code', {onChange}), name]));
    emit(page.find('a2ui-check-box'), 'a2ui-input', {value: true});
    expect(page.actions).to.eql([]);
  });

  it('waits for the answer to the last, and then has the latest value', async () => {
    const page = await show(logicSurface([tickBox('Code', '/code', {onChange}), name]));
    const answer = Promise.withResolvers();
    page.element.addEventListener('a2ui-action', (raised) => raised.waitUntil(answer.promise));
    await tick(page);
    await sendKeys({press: ' '});
    expect(contexts(page)).to.eql([{code: true}]);
    answer.resolve();
    await waitUntil(() => page.actions.length === 2);
    expect(contexts(page)[1]).to.eql({code: false});
  });

  it('has an answer that leaves the rest of the form alone', async () => {
    const box = tickBox('Code', '/code', {onChange: event('Look up', {code: bind('/code')})});
    const page = await show(logicSurface([box, name], {name: ''}));
    await page.type(textFields(page)[0], 'Bo');
    await tick(page);
    await page.send(setData('/', {code: true, name: '', town: 'Oslo'}));
    expect(textFields(page)[0].value).to.equal('Bo');
  });
});
