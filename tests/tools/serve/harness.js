// Starts the real server, and Chromium, for the tests beside this file.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

export const program = (name) => resolve(process.env.PENTAD_BIN ?? 'build/release/bin', name);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pentad-test-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

export async function startServer(...flags) {
  const child = spawn(program('pentad'), ['serve', '--port', '0', '--json', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(child.stdout), 'line');
  const stop = async () => {
    child.kill('SIGINT');
    return (await once(child, 'exit'))[0];
  };
  return { ...JSON.parse(line), stop };
}

export const startBrowser = () =>
  chromium.launch({
    executablePath: process.env.PENTAD_CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
  });

// Where a cell is on the screen, going by the coordinates that the board shows.
export async function pointOf(page, cell) {
  const centre = async (text) => {
    const box = await page.locator('#board .coordinate').getByText(text, { exact: true }).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  await page.locator('#board').scrollIntoViewIfNeeded();
  return [(await centre(cell[0]))[0], (await centre(cell.slice(1)))[1]];
}
