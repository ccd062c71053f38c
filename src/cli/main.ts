#!/usr/bin/env node
import {readFile} from 'node:fs/promises';
import {parseArgs} from 'node:util';
import {headlessBasicCatalog} from '../../catalogs/basic/headless.js';
import type {CatalogDocument} from '../catalog/definition.js';
import {writeCompiledCatalog} from './compile.js';

const {values, positionals: [, file]} = parseArgs({allowPositionals: true, options: {out: {type: 'string'}}});
const document = JSON.parse(await readFile(file, 'utf8')) as CatalogDocument;
console.log((await writeCompiledCatalog(document, values.out ?? file.replace(/(\.json)?$/, '.compiled.js'), {bases: headlessBasicCatalog.documents})).join('\n'));
