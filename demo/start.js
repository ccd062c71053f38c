import {startDemoServer} from './server.js';

const server = await startDemoServer(Number(process.env.PORT ?? 8080)).catch((error) => {
  if (error.code !== 'EADDRINUSE' || process.env.PORT) throw error;
  return startDemoServer();
});
console.log(`The demo is at http://127.0.0.1:${server.address().port}/`);
