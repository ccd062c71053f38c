import {execFileSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {chromium} from 'playwright-core';

const IS_ROOT = process.getuid?.() === 0;

/** Keeps a test browser off the network. */
export const CHROME_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ...(IS_ROOT ? ['--no-sandbox'] : []),
];

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed() {
  const downloaded = chromium.executablePath();
  return (
    process.env.CHROME_PATH ??
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    (existsSync(downloaded) ? downloaded : undefined)
  );
}

const run = (command, ...args) => execFileSync(command, args, {stdio: 'inherit'});

function installFromDebian() {
  if (!IS_ROOT || !onPath('apt-get')) return;
  try {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } catch {
    console.warn('Chromium could not be installed with apt-get, so it is downloaded.');
  }
}

function download() {
  const playwright = 'node_modules/playwright-core/cli.js';
  run(process.execPath, playwright, 'install', '--no-shell', 'chromium');
}

/** The path of a Chromium: one that is here already, else Debian's, else a download. */
export function findChrome() {
  if (!installed()) installFromDebian();
  if (!installed()) download();
  return installed();
}

export const launchChrome = (args = []) =>
  chromium.launch({executablePath: findChrome(), args: [...CHROME_FLAGS, ...args]});
