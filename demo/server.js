// Serves the demos. Each folder may have a main.js, which is bundled for its page,
// and a routes.js for its agent.
import {existsSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {build} from 'esbuild';
import express from 'express';

const root = import.meta.dirname;

function serveBundle(app, folder) {
  let bundle;
  app.get([`/${folder}/main.js`, `/${folder}/main.css`], async (request, response) => {
    bundle ??= build({
      entryPoints: [join(root, folder, 'main.js')],
      bundle: true,
      format: 'esm',
      minify: true,
      outdir: '/',
      write: false,
    });
    const extension = request.path.split('.').at(-1);
    const {outputFiles} = await bundle;
    const file = outputFiles.find(({path}) => path.endsWith(extension));
    response.type(extension).send(file?.text ?? '');
  });
}

/** Resolves to the listening server. Port 0 takes any free one. */
export async function startDemoServer(port = 0) {
  const app = express();
  for (const folder of readdirSync(root)) {
    if (existsSync(join(root, folder, 'main.js'))) serveBundle(app, folder);
    const routes = join(root, folder, 'routes.js');
    if (existsSync(routes)) {
      const {createRoutes} = await import(pathToFileURL(routes));
      app.use(`/${folder}`, await createRoutes());
    }
  }
  app.get('/', (request, response) => response.redirect('/playground/'));
  app.get('/favicon.ico', (request, response) => response.status(204).end());
  app.use('/dist', express.static(join(root, '../dist')));
  app.use(express.static(root));
  return new Promise((resolve, reject) => {
    const server = app.listen(port, '127.0.0.1', (error) => {
      if (error) reject(error);
      else resolve(server);
    });
  });
}
