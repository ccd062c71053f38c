import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {ROOT} from './package.js';

const FENCE = /^( *)```(\S*).*\n([^]*?)^\1```$/gm;

function samplesOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(FENCE)].map(({1: indent, 2: language, 3: code, index}) => ({
    page,
    place: `${page}:${text.slice(0, index).split('\n').length}`,
    language,
    code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
}

/** Every fenced block in the README and docs/. */
export const samples = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
]
  .filter((page) => page.endsWith('.md'))
  .flatMap(samplesOf);
