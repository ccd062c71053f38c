import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {ROOT} from './package.js';

const FENCE = /^(?<indent> *)```(?<language>\S*).*\n(?<code>[^]*?)^\k<indent>```$/gm;

function samplesOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(FENCE)].map(({groups: {indent, language, code}, index}) => ({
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
