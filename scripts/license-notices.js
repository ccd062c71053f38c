import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** The icons are copied in before bundling, so no module of theirs is among a chunk's. */
const ICONS = 'node_modules/lucide-static';

function packageFolders({modules}) {
  const used = Object.keys(modules).filter(
    (id) => modules[id].renderedLength > 0 && !id.startsWith('\0'),
  );
  return new Set([
    ICONS,
    ...used.flatMap(
      (id) => id.replaceAll('\\', '/').match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
    ),
  ]);
}

function notice(folder, scriptFiles) {
  const {name, version, license} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!texts.length) throw new Error(`${name} is bundled, but has no licence file.`);
  return `${name} ${version} (${license}), in ${scriptFiles.join(' and ')}\n\n${texts.join('\n\n')}\n`;
}

/** The licence of each package that has code in one of rollup's `chunks`. */
export function licenseNotices(chunks) {
  const scriptFiles = new Map();
  for (const chunk of chunks) {
    for (const folder of packageFolders(chunk))
      scriptFiles.set(folder, [...(scriptFiles.get(folder) ?? []), chunk.fileName]);
  }
  const notices = [...scriptFiles].map(([folder, files]) => notice(folder, files)).sort();
  const intro =
    'The script files of a2ui-surface bundle the packages below. The ES modules include only the icons, from lucide-static.\n';
  return [intro, ...notices].join(`\n${'-'.repeat(80)}\n`);
}
