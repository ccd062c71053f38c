// A real Redis, on loopback, for one test.
import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {createServer} from 'node:net';
import {tmpdir} from 'node:os';
import {createInterface} from 'node:readline';
import KeyvRedis from '@keyv/redis';
import {Keyv} from 'keyv';

export const skipWithoutRedis = {
  skip: spawnSync('redis-server', ['--version']).error && 'redis-server is not installed',
};

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const {port} = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Runs Redis until the test `t` ends. `connect()` opens a store on it, as the manual does. */
export async function startRedis(t) {
  const port = await freePort();
  const flags = ['--port', port, '--bind', '127.0.0.1', '--save', ''];
  const redis = spawn('redis-server', flags, {cwd: tmpdir()});
  const stores = [];
  t.after(async () => {
    try {
      await Promise.all(stores.map((store) => store.disconnect()));
    } finally {
      redis.kill();
    }
  });
  for await (const line of createInterface(redis.stdout)) {
    if (line.includes('Ready to accept')) break;
  }
  assert.equal(redis.exitCode, null);
  const url = `redis://127.0.0.1:${port}`;
  function connect() {
    const store = new Keyv(new KeyvRedis(url));
    stores.push(store);
    return store;
  }
  return {url, connect};
}
