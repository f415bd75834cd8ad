// Starts the real server for the tests beside this file, or a plain file host if PENTAD_SITE names a built site.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const program = (name) => resolve(process.env.PENTAD_BIN ?? 'build/release/bin', name);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pentad-test-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

export const site = process.env.PENTAD_SITE;

// It sends no header but the type, and does not even know that of WebAssembly.
async function startFileHost() {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
  const host = createServer((request, response) => {
    const name = request.url.match(/^\/~me\/gomoku\/([\w.]*)$/)?.[1].replace(/^$/, 'index.html') ?? 'none';
    readFile(join(site, name)).then(
      (bytes) => response.writeHead(200, { 'Content-Type': types[extname(name)] ?? 'application/octet-stream' }).end(bytes),
      () => response.writeHead(404).end());
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${host.address().port}/~me/gomoku/`, stop: () => host.close().closeAllConnections() };
}

export async function startServer(...flags) {
  if (site) return startFileHost();
  const child = spawn(program('pentad'), ['serve', '--port', '0', '--json', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(child.stdout), 'line');
  const exit = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGINT');
    return (await exit)[0];
  };
  return { ...JSON.parse(line), stop };
}
