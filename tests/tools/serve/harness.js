// Starts the real server for the tests beside this file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const program = (name) => resolve(process.env.PENTAD_BIN ?? 'build/release/bin', name);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pentad-test-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

export async function startServer(...flags) {
  const child = spawn(program('pentad'), ['serve', '--port', '0', '--json', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(child.stdout), 'line');
  const exit = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGINT');
    return (await exit)[0];
  };
  return { ...JSON.parse(line), stop };
}
