// A user at the page, in the browser that PENTAD_BROWSER names.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, firefox } from 'playwright-core';
import { scratchFolder, site } from './harness.js';

const isFirefox = process.env.PENTAD_BROWSER === 'firefox';
const downloadsPath = scratchFolder();

const onPath = (names) => execFileSync('sh', ['-c', names.map((name) => `command -v ${name}`).join(' || ')]).toString().trim();

// package.json pins Playwright, because later versions send Firefox ESR a command that it does not know.
const browser = await (isFirefox
  ? firefox.launch({
    channel: 'moz-firefox',
    downloadsPath,
    executablePath: process.env.PENTAD_FIREFOX ?? onPath(['firefox-esr', 'firefox']),
  })
  : chromium.launch({
    downloadsPath,
    executablePath: process.env.PENTAD_CHROMIUM ?? onPath(['chromium']),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
  }));
after(() => browser.close());

export class Visitor {
  constructor(page) {
    this.page = page;
  }

  // Where a cell is on the screen, going by the coordinates that the board shows.
  pointOf(cell) {
    return this.page.evaluate((texts) => {
      document.querySelector('#board').scrollIntoView({ block: 'nearest' });
      const [column, row] = texts.map((text) =>
        [...document.querySelectorAll('#board .coordinate')].find((label) => label.textContent === text).getBoundingClientRect());
      return [column.x + column.width / 2, row.y + row.height / 2];
    }, [cell[0], cell.slice(1)]);
  }

  async click(...cells) {
    for (const cell of cells) await this.page.mouse.click(...(await this.pointOf(cell)));
  }

  // Playwright has no touch for Firefox.
  async tap(cell) {
    await (isFirefox ? this.click(cell) : this.page.touchscreen.tap(...(await this.pointOf(cell))));
  }

  // In Firefox, Playwright's `fill` adds to what a number field holds.
  async type(selector, text) {
    const field = this.page.locator(selector);
    await field.press('ControlOrMeta+a');
    await field.press('Delete');
    await field.pressSequentially(text);
  }

  sees(selector, text) {
    return this.page.locator(selector).filter({ hasText: text }).first().waitFor({ state: 'attached' });
  }

  async stones(count) {
    await this.page.waitForFunction((wanted) => document.querySelectorAll('#board .placed').length === wanted, count);
    return this.page.locator('#board .placed').evaluateAll((all) => all.map((stone) => stone.dataset.cell).join(''));
  }

  async seat(black, white) {
    await this.page.selectOption('#player-1', white);
    await this.page.selectOption('#player-0', black);
  }

  async newGame(choices) {
    await this.page.click('#new-game');
    for (const [name, value] of Object.entries(choices)) await this.page.selectOption(`#new-${name}`, value);
    await this.page.click('#new-ok');
    await this.page.locator('#new-dialog').waitFor({ state: 'hidden' });
  }

  async paste(text) {
    await this.page.click('#paste');
    await this.page.fill('#paste-text', text);
    await this.page.click('#paste-ok');
    await this.page.locator('#paste-dialog').waitFor({ state: 'hidden' });
  }

  open(name, text) {
    return this.page.setInputFiles('#file', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  // Firefox does not report a download, so this watches the folder.
  async save(format) {
    await this.page.click(`#save-${format}`);
    for (let tries = 0; tries < 1200; ++tries, await sleep(100)) {
      const names = readdirSync(downloadsPath);
      const text = names.length === 1 && !/\.(part|crdownload)$/.test(names[0]) && readFileSync(join(downloadsPath, names[0]), 'utf8');
      if (!text) continue;
      rmSync(join(downloadsPath, names[0]));
      return text;
    }
    return assert.fail('no file was saved');
  }

  async copyLink() {
    await this.page.click('#copy-link');
    await this.sees('#notice', 'http://');
    return (await this.page.textContent('#notice-text')).match(/http:\S+/)[0];
  }

  // What the list says of each game, the newest first.
  async games() {
    await this.page.click('[data-page="games"]');
    return this.page.locator('#games li').evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector('input').value} ${row.textContent}`));
  }
}

// Gives a function that declares a test with a new browser profile. `prepare` runs before the page is loaded.
export const visitsTo = (server) => (name, run, { prepare, needsServer, ...options } = {}) =>
  test(name, { skip: Boolean(site && needsServer) }, async () => {
    const context = await browser.newContext(options);
    try {
      context.setDefaultTimeout(60_000);
      const page = await context.newPage();
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('request', (request) => /^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()));
      await prepare?.(page);
      await page.goto(server.url);
      const visitor = new Visitor(page);
      await visitor.sees('#status', 'to move');
      await run(visitor, page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
