// A payment in a real page, through real A2A servers on a real Redis, broken at each of its steps.
import assert from 'node:assert/strict';
import {fork} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import {buffer} from 'node:stream/consumers';
import {describe, it} from 'node:test';
import {serve, useBrowser} from '../support/e2e.js';
import {gate, press, say, sees} from '../support/live.js';
import {skipWithoutRedis, startRedis} from '../support/redis.js';

const open = useBrowser();
const STEPS = ['request', 'before paying', 'after paying', 'answer'];

/** One person, whose payment is held the first time that it reaches `heldStep`. */
class Customer {
  held = gate();
  resumed = gate();
  payments = new Set();

  constructor(heldStep, name = heldStep) {
    this.heldStep = heldStep;
    this.name = name;
  }

  async reach(step, idempotencyKey = randomUUID()) {
    if (step === 'paying') this.payments.add(idempotencyKey);
    if (step !== this.heldStep) return;
    this.heldStep = undefined;
    this.held.open();
    await this.resumed;
  }

  notice = (text) => this.page.locator('[part~=notice]', {hasText: text}).first().waitFor();
  retry = () => this.page.locator('[part~=retry]').first().click();
}

/** Some servers on one Redis, behind a proxy that gives each request to the next of them. */
class Site {
  servers = [];

  constructor(t, redis, customers) {
    this.t = t;
    this.redis = redis;
    this.customers = customers;
  }

  async startServer() {
    const child = fork(new URL('../support/payment-server.js', import.meta.url), [this.redis.url]);
    this.t.after(() => child.kill());
    const [{port}] = await once(child, 'message');
    child.on('message', async ({id, step, customer, idempotencyKey}) => {
      await this.customers.find(({name}) => name === customer).reach(step, idempotencyKey);
      if (child.connected) child.send(id);
    });
    return {child, port};
  }

  async start(count) {
    this.servers = await Promise.all(Array.from({length: count}, () => this.startServer()));
  }

  async restart() {
    const exits = this.servers.map(({child}) => once(child, 'exit'));
    for (const {child} of this.servers) child.kill('SIGKILL');
    await Promise.all(exits);
    await this.start(this.servers.length);
  }

  proxyFor(customer) {
    let count = 0;
    return async (request, response) => {
      const upstream = new AbortController();
      response.on('close', () => upstream.abort());
      // Chromium itself repeats a request whose connection closes before any byte of an answer.
      response.writeHead(200, {'content-type': 'application/json'}).flushHeaders();
      customer.cut = () => response.destroy();
      const body = request.method === 'POST' ? await buffer(request) : undefined;
      const isPayment = body?.includes('"action"');
      try {
        if (isPayment) await customer.reach('request');
        const {port} = this.servers[count++ % this.servers.length];
        const answer = await fetch(`http://127.0.0.1:${port}${request.url}`, {
          method: request.method,
          headers: {'content-type': 'application/json', 'A2A-Version': '1.0'},
          signal: upstream.signal,
          body,
        });
        const text = await answer.text();
        if (isPayment) await customer.reach('answer');
        response.end(text);
      } catch {
        response.destroy();
      }
    };
  }

  async openForm(customer) {
    const body = '<a2ui-chat agent="/agent" persist="shop"></a2ui-chat>';
    const origin = await serve(this.t, {body, handle: this.proxyFor(customer)});
    customer.page = await open(this.t, origin);
    await say(customer.page, customer.name);
    await customer.page.getByLabel('Reference').fill('A-17');
  }
}

async function startSite(t, serverCount, customers) {
  const site = new Site(t, await startRedis(t), customers);
  await site.start(serverCount);
  await Promise.all(customers.map((customer) => site.openForm(customer)));
  return site;
}

async function payUntilHeld(customer) {
  await press(customer.page, 'Pay');
  await customer.held;
}

async function expectOnePayment(customer) {
  await sees(customer.page, 'Paid in full');
  assert.equal(customer.payments.size, 1, customer.name);
  assert.equal(await customer.page.getByText('No answer came').count(), 0, customer.name);
}

const forEach = (customers, work) => Promise.all(customers.map(work));

describe('a payment', skipWithoutRedis, () => {
  for (const [fault, interrupt] of [
    ['a cut connection', (customer) => customer.cut()],
    ['Stop', (customer) => press(customer.page, 'Stop')],
  ]) {
    it(`is made once after ${fault} at any step, with two servers`, async (t) => {
      const customers = STEPS.map((step) => new Customer(step));
      await startSite(t, 2, customers);
      await forEach(customers, async (customer) => {
        await payUntilHeld(customer);
        await interrupt(customer);
        await customer.notice('No answer came');
        await customer.retry();
        customer.resumed.open();
        await expectOnePayment(customer);
      });
    });
  }

  it('is made once after a restart at any step, or else said to be in doubt', async (t) => {
    const certain = [
      new Customer('request'),
      new Customer('before paying', 'idempotent, unpaid'),
      new Customer('after paying', 'idempotent, paid'),
      new Customer('answer'),
    ];
    const doubtful = [new Customer('before paying'), new Customer('after paying')];
    const customers = [...certain, ...doubtful];
    const site = await startSite(t, 1, customers);
    await forEach(customers, payUntilHeld);
    await site.restart();
    await forEach(customers, async (customer) => {
      customer.cut();
      await customer.notice('No answer came');
      await customer.page.reload();
      await customer.retry();
    });
    await forEach(certain, expectOnePayment);
    await forEach(doubtful, async (customer) => {
      await sees(customer.page, 'may or may not have gone through');
      await customer.notice('No answer came');
    });
    assert.deepEqual(
      doubtful.map(({payments}) => payments.size),
      [0, 1],
    );
  });

  it('is not sent while Redis refuses writes, nor from a form that it has lost', async (t) => {
    const [waiting, forgotten] = ['waiting', 'forgotten'].map((name) => new Customer('', name));
    const site = await startSite(t, 1, [waiting, forgotten]);
    const redis = await site.redis.connect().store.getClient();
    await redis.configSet('maxmemory', '1');
    await press(waiting.page, 'Pay');
    await waiting.notice('This was not sent.');
    await redis.configSet('maxmemory', '0');
    await waiting.retry();
    await expectOnePayment(waiting);

    const {page} = forgotten;
    await redis.flushAll();
    await press(page, 'Pay');
    await sees(page, 'This form has expired');
    await say(page, 'forgotten');
    await page.getByLabel('Reference').nth(1).waitFor();
    assert.equal(await page.getByLabel('Reference').first().inputValue(), 'A-17');
    await page.getByRole('button', {name: 'Pay', exact: true}).last().click();
    await expectOnePayment(forgotten);
  });
});
