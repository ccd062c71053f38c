// The apps in demo/, each built by its own toolchain against the packed package.
import {once} from 'node:events';
import {cpSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import express from 'express';
import {originOf} from './e2e.js';
import {ROOT, run} from './package.js';

const INSTALL = ['install', '--include=dev', '--ignore-scripts', '--prefer-offline'];

/** Copies an app and what the apps share into `scratch`, and installs it there. */
export async function installApp(scratch, name, tarball) {
  for (const part of ['review', name]) {
    cpSync(join(ROOT, 'demo', part), join(scratch, part), {
      recursive: true,
      filter: (path) => !/[\\/](node_modules|dist|\.angular)$/.test(path),
    });
  }
  await run(join(scratch, name), 'npm', ...INSTALL, tarball);
}

/** Copies a folder of test/hosts/fixtures over `folder`. */
export function overlay(fixture, folder, {replacesSource = false} = {}) {
  if (replacesSource) rmSync(join(folder, 'src'), {recursive: true});
  cpSync(join(ROOT, 'test/hosts/fixtures', fixture), folder, {recursive: true});
}

/** Serves an app's built files for the test `t`, and gives their origin. */
export async function serveApp(t, folder, intercept = (request, response, next) => next()) {
  const server = express()
    .use(intercept, express.static(join(folder, 'dist')))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  return originOf(t, server);
}
