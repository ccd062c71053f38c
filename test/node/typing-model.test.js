// Random sessions of a person and an agent, checked against a plain model of the typing rules.
// The model knows each record by its name, where the page has to tell that from the data.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {connect} from '../support/connected.js';
import {bind, labelledButton, record, setData, surfaceOf, template} from '../support/messages.js';

const options = {seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 150)};

const RECORDS = [
  record('Column', 'list', {children: template('/rows', 'row')}),
  record('Row', 'row', {children: ['note', 'Save']}),
  record('TextField', 'note', {label: 'Note', value: bind('note')}),
  labelledButton('Save', {name: bind('name'), note: bind('note')}),
  record('TextField', 'reply', {label: 'Reply', value: bind('/reply')}),
  labelledButton('Send', {name: bind('/ticket/id'), note: bind('/reply')}),
];

/** What identifies a row. Beside an id stands a time, which is unique and belongs to the position. */
const IDENTITIES = {
  id: (name, index) => ({time: `${index}:00`, id: name}),
  namedId: (name, index) => ({time: `${index}:00`, patientId: name}),
  none: () => ({}),
};

const isTicket = (name) => name.startsWith('ticket');
const pick = (list, index) => list[index % list.length];

/** It acts once for each message id, as the kit's executor does. */
class Agent {
  rows = ['row1', 'row2', 'row3'];
  ticket = 'ticket4';
  notes = new Map();
  stock = 0;
  #count = 4;
  #actedOn = new Set();

  constructor(identity) {
    this.identity = IDENTITIES[identity];
  }

  newName(kind) {
    this.#count++;
    return `${kind}${this.#count}`;
  }

  noteOf(name) {
    return this.notes.get(name) ?? '';
  }

  act({id, action}) {
    if (this.#actedOn.has(id)) return;
    this.#actedOn.add(id);
    this.notes.set(action.context.name, action.context.note);
  }

  get data() {
    const {stock} = this;
    const rowOf = (name, index) => ({
      ...this.identity(name, index),
      name,
      stock,
      note: this.noteOf(name),
    });
    return {rows: this.rows.map(rowOf), ticket: {id: this.ticket}, reply: this.noteOf(this.ticket)};
  }
}

/** What each record's field should show. */
class Model {
  /** By name: the agent's last value, and the person's entry over it. */
  given = new Map();
  entries = new Map();
  /** By message id: `{name, note, state}`. */
  actions = new Map();

  shown(name) {
    return this.entries.get(name)?.value ?? this.given.get(name);
  }

  type(name, value) {
    const unanswered = [...this.actions].filter(
      ([, each]) => each.name === name && each.state !== 'answered',
    );
    const carried = new Map(unanswered.map(([id]) => [id, this.given.get(name)]));
    this.entries.set(name, {carried, ...this.entries.get(name), value, raised: new Set()});
  }

  raise(id, context) {
    this.actions.set(id, {...context, state: 'open'});
    this.entries.get(context.name)?.carried.set(id, context.note);
    for (const {raised} of this.entries.values()) raised.add(id);
  }

  end(id, state) {
    const action = this.actions.get(id);
    const entry = this.entries.get(action.name);
    action.state = state;
    if (state !== 'answered' || !entry?.carried.has(id)) return;
    entry.sent = entry.carried.get(id);
    entry.carried.delete(id);
  }

  /** The agent writes a record as part of something larger. */
  restate(name, value, answer) {
    const entry = this.entries.get(name);
    if (entry && !this.#survives(name, value, answer)) this.entries.delete(name);
    if (entry) entry.sent = undefined;
    this.given.set(name, value);
  }

  #survives(name, value, answer) {
    const entry = this.entries.get(name);
    if (entry.sent === entry.value) return false;
    if (entry.raised.has(answer?.id)) {
      const isAbout = isTicket(name) || this.actions.get(answer.id).name === name;
      if (isAbout || !answer.changesList) return false;
    }
    const isEcho = entry.sent === value || [...entry.carried.values()].includes(value);
    return isEcho || value === this.given.get(name);
  }
}

class Session {
  model = new Model();
  /** The turns that are waiting for the agent. */
  open = [];
  #typedCount = 0;

  async start(identity) {
    this.agent = new Agent(identity);
    this.page = await connect(surfaceOf(RECORDS, this.agent.data));
    this.#noteWritten();
  }

  get names() {
    return [...this.agent.rows, this.agent.ticket];
  }

  type({at}) {
    const name = pick(this.names, at);
    this.#typedCount++;
    const text = `${name}: typed ${this.#typedCount}`;
    if (isTicket(name)) this.page.type('reply', text);
    else this.page.type('note', text, this.agent.rows.indexOf(name));
    this.model.type(name, text);
  }

  async press({at}) {
    const name = pick(this.names, at);
    const index = this.agent.rows.indexOf(name);
    const turn = await (isTicket(name)
      ? this.page.submit('Send')
      : this.page.submit('Save', index));
    if (!turn) return;
    assert.deepEqual(turn.action.context, {name, note: this.model.shown(name)});
    this.#takeTurn(turn);
  }

  async retry({at}) {
    const failures = this.page.notices().filter(({kind}) => kind !== 'alreadySent');
    if (!failures.length) return;
    const turn = await this.page.retry(at % failures.length);
    assert.ok(this.model.actions.has(turn.id), 'A retry has a new id.');
    this.#takeTurn(turn);
  }

  async answer({at, flag: isSilent}) {
    const turn = this.#closeTurn(at);
    if (!turn) return;
    this.agent.act(turn);
    if (isSilent) {
      await turn.answer();
    } else {
      await turn.answer(setData('/', this.agent.data));
      this.#noteWritten(turn.id);
    }
    this.model.end(turn.id, 'answered');
  }

  async refuse({at}) {
    const turn = this.#closeTurn(at);
    await turn?.refuse();
    if (turn) this.model.end(turn.id, 'failed');
  }

  async drop({at, flag: hasArrived}) {
    const turn = this.#closeTurn(at);
    if (!turn) return;
    if (hasArrived) this.agent.act(turn);
    await turn.drop();
    this.model.end(turn.id, 'failed');
  }

  async reload() {
    for (const turn of this.open.splice(0)) {
      this.agent.act(turn);
      this.model.end(turn.id, 'failed');
    }
    this.page = await this.page.reload();
  }

  refresh({flag}) {
    if (flag) this.agent.stock++;
    this.#publish();
  }

  /** Each field is written by its own path, as it was last given. */
  replay() {
    const {rows, reply} = this.written;
    const notes = rows.map(({note}, index) => setData(`/rows/${index}/note`, note));
    this.page.replay(notes, setData('/reply', reply));
  }

  overwrite({at}) {
    const name = pick(this.names, at);
    const note = `${name}: ${this.agent.newName('from the agent ')}`;
    this.agent.notes.set(name, note);
    this.#publish();
  }

  move({at, to, flag: isRowByRow}) {
    // A row with no id cannot be told while it both moves and changes.
    this.#publish();
    const {rows} = this.agent;
    const [name] = rows.splice(at % rows.length, 1);
    rows.splice(to % (rows.length + 1), 0, name);
    if (isRowByRow) this.#publishRows(to % 2 === 0);
    else this.#publish();
  }

  insert({to, flag: isRowByRow}) {
    this.#publish();
    const {rows} = this.agent;
    rows.splice(to % (rows.length + 1), 0, this.agent.newName('row'));
    if (isRowByRow) this.#publishRows(to % 2 === 0);
    else this.#publish();
  }

  remove({at}) {
    const {rows} = this.agent;
    if (rows.length > 1) rows.splice(at % rows.length, 1);
    this.#publish();
  }

  replace({at}) {
    const {agent} = this;
    const name = pick(this.names, at);
    if (isTicket(name)) agent.ticket = agent.newName('ticket');
    else agent.rows[agent.rows.indexOf(name)] = agent.newName('row');
    this.#publish();
  }

  check() {
    const shown = this.page.nodes().filter(({id}) => id === 'note' || id === 'reply');
    const values = shown.map(({view}) => view.props.value);
    this.names.forEach((name, index) => {
      const isOwn = values[index] === '' || values[index].startsWith(`${name}:`);
      assert.ok(isOwn, `"${values[index]}" has landed on ${name}.`);
    });
    assert.deepEqual(
      values,
      this.names.map((name) => this.model.shown(name)),
    );
    this.#checkBusyButtons();
  }

  #checkBusyButtons() {
    const buttons = this.page.nodes().filter(({id}) => id === 'Save');
    const waitingNames = this.open.map(({action}) => action.context.name);
    this.agent.rows.forEach((name, index) => {
      const isBusy = buttons[index].buttonStates.some(({state}) => state === 'busy');
      if (isBusy) assert.ok(waitingNames.includes(name), `${name} is busy for another row.`);
    });
  }

  #takeTurn(turn) {
    const {context} = turn.action;
    const known = this.model.actions.get(turn.id);
    assert.ok(!this.open.some(({id}) => id === turn.id), 'An action is under way twice.');
    this.open.push(turn);
    if (known) {
      assert.deepEqual({name: known.name, note: known.note}, context);
      known.state = 'open';
      return;
    }
    const last = [...this.model.actions.values()].findLast(({name}) => name === context.name);
    const repeatsUnanswered = last?.note === context.note && last.state !== 'answered';
    assert.ok(
      !repeatsUnanswered,
      'The agent would act twice, since the same values have a new id.',
    );
    this.model.raise(turn.id, context);
  }

  #closeTurn(at) {
    return this.open.splice(at % this.open.length, 1)[0];
  }

  #publish() {
    this.page.push(setData('/', this.agent.data));
    this.#noteWritten();
  }

  /** The page is drawn between the writes. */
  #publishRows(isBackwards) {
    const writes = this.agent.data.rows.map((row, index) => setData(`/rows/${index}`, row));
    for (const write of isBackwards ? writes.reverse() : writes) {
      this.page.push(write);
      this.page.nodes();
    }
    this.written = this.agent.data;
    for (const name of this.agent.rows) this.model.restate(name, this.agent.noteOf(name));
  }

  #noteWritten(answeredId) {
    const {data} = this.agent;
    const othersOf = (rows, name) =>
      JSON.stringify(rows?.map((row) => (row.name === name ? {...row, note: ''} : row)));
    for (const name of this.names) {
      const changesList = othersOf(data.rows, name) !== othersOf(this.written?.rows, name);
      const answer = answeredId && {id: answeredId, changesList};
      this.model.restate(name, this.agent.noteOf(name), answer);
    }
    this.written = data;
  }
}

const PERSON = ['type', 'type', 'type', 'press', 'press', 'retry', 'reload'];
const OUTCOMES = ['answer', 'answer', 'refuse', 'drop'];
const WRITES = ['refresh', 'replay', 'overwrite', 'move', 'move', 'insert', 'remove', 'replace'];
const anyStep = fc.record({
  kind: fc.constantFrom(...PERSON, ...OUTCOMES, ...WRITES),
  at: fc.nat(5),
  to: fc.nat(5),
  flag: fc.boolean(),
});

for (const identity of Object.keys(IDENTITIES)) {
  test(`nothing typed moves, is lost or is acted on twice (row identity: ${identity})`, async () => {
    const property = fc.asyncProperty(
      fc.array(anyStep, {maxLength: 40, size: 'max'}),
      async (steps) => {
        const session = new Session();
        await session.start(identity);
        for (const step of steps) {
          await session[step.kind](step);
          session.check();
        }
      },
    );
    await fc.assert(property, options);
  });
}
