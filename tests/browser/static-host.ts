import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';

export const builtPage = () => readFileSync('dist/index.html', 'utf8');

/** A web host on loopback. `files` maps a path to its text, or to a function that writes the response. */
async function startHost() {
  const files = new Map();
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = request.url.split('?')[0];
    host.asked.push(path);
    const file = files.get(path.replace(/\/$/, '/index.html'));
    if (typeof file === 'function') return file(response);
    if (file === undefined) return response.writeHead(404).end('Not found');
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': host.cacheControl }).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    files,
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Every path that it has been asked for. */
    asked: [],
    isDown: false,
    /** So that nothing passes for offline by way of the browser's own cache. */
    cacheControl: 'no-store',
    /** Puts the build in a folder, and returns the folder's address. */
    publish(folder) {
      files.set(`${folder}index.html`, builtPage());
      files.set(`${folder}sw.js`, readFileSync('dist/sw.js', 'utf8'));
      files.set(`${folder}python.js`, (response) =>
        response
          .writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' })
          .end(readFileSync('dist/python.js')),
      );
      return host.origin + folder;
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
  return host;
}

/** Every test also fails on an error in a page, a breach of its policy, and a request to any other host. */
export const test = base.extend({
  host: async ({ context }, use) => {
    const host = await startHost();
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    context.on('request', (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(`${host.origin}/`)) faults.push(url);
    });
    await use(host);
    host.stop();
    expect(faults).toEqual([]);
  },
});
export { expect };
