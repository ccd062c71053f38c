import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** The icons are copied in before bundling, so no module of theirs is among a chunk's. */
const ICONS = 'node_modules/lucide-static';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

function packageFolders({modules}) {
  const folders = new Set([ICONS]);
  for (const [id, {renderedLength}] of Object.entries(modules)) {
    // Rollup starts the id of a module that a plugin made up with a NUL.
    if (renderedLength === 0 || id.startsWith('\0')) continue;
    const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
    if (folder) folders.add(folder);
  }
  return folders;
}

function notice(folder, scriptFiles) {
  const {name, version, license} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!texts.length) throw new Error(`${name} is bundled, but has no licence file.`);
  const heading = `${name} ${version} (${license}), in ${scriptFiles.join(' and ')}`;
  return `${[heading, ...texts].join('\n\n')}\n`;
}

/** The licence of each package that has code in one of rollup's `chunks`. */
export function licenseNotices(chunks) {
  const scriptFiles = new Map();
  for (const chunk of chunks) {
    for (const folder of packageFolders(chunk)) {
      scriptFiles.set(folder, [...(scriptFiles.get(folder) ?? []), chunk.fileName]);
    }
  }
  const notices = [...scriptFiles].map(([folder, files]) => notice(folder, files)).sort();
  const intro =
    'The script files of a2ui-surface bundle the packages below. The ES modules include only the icons, from lucide-static.\n';
  return [intro, ...notices].join(`\n${'-'.repeat(80)}\n`);
}
