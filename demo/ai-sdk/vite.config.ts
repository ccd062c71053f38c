// Serves the route, as Next.js or any other framework would.
import {randomBytes} from 'node:crypto';
import {getRequestListener} from '@hono/node-server';
import {defineConfig, type PreviewServer, type ViteDevServer} from 'vite';
import {POST} from './src/route.ts';

// A real app keeps one secret, so that its cards outlive a restart.
process.env.A2UI_SECRET ??= randomBytes(32).toString('hex');

function serveRoute({middlewares}: ViteDevServer | PreviewServer): void {
  middlewares.use('/api/chat', getRequestListener(POST, {overrideGlobalObjects: false}));
}

export default defineConfig({
  plugins: [{name: 'route', configureServer: serveRoute, configurePreviewServer: serveRoute}],
});
