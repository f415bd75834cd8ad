import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { program, site, startServer } from './harness.js';
import { Visitor, visitsTo } from './visitor.js';

const server = await startServer('--engine', `"${program('pbrain-pentad')}"`);
after(() => server.stop());
const visit = visitsTo(server);

const OLD_GAME = readFileSync('tests/fixtures/0.1.0/browser-game.json', 'utf8');

const withStored = (items) => ({
  async prepare(page) {
    await page.goto(`${server.url}icon.svg`);
    await page.evaluate((stored) => Object.assign(localStorage, stored), items);
  },
});

visit('each way to a game adds one, and Back and a reload keep the place', async (visitor, page) => {
  await visitor.seat('person', 'person');
  await visitor.click('h8', 'i9');
  await visitor.stones(2);
  await page.click('#undo');
  await visitor.paste('a1b1c1');
  await visitor.open('four.psq', 'Piskvorky 15x15, 11:11, 0\n1,1,0\n2,2,0\n3,3,0\n4,4,0\n-1\n');
  await visitor.stones(4);
  await page.goto(`${server.url}#rule=renju&size=15x15&moves=a1b1c1d1e1`);
  await visitor.stones(5);
  await page.reload();
  await visitor.stones(5);
  await page.click('#setup');
  await page.click('#setup-done');
  await visitor.sees('#details', 'Set-up position');
  await visitor.newGame({ rule: 'caro' });
  assert.deepEqual((await visitor.games()).map((text) => text.match(/(\d) move/)[1]), ['0', '0', '5', '4', '3', '2']);
  await page.reload();
  await page.locator('#games li').last().getByText('Open').click();
  assert.equal(await visitor.stones(1), 'h8');
  await page.evaluate(() => history.back());
  await page.locator('#games').waitFor();
  await page.evaluate(() => history.back());
  await visitor.sees('#variant', 'Caro');
});

visit('a game is named, deleted and restored', async (visitor, page) => {
  await visitor.paste('h8');
  await visitor.paste('a1b1');
  await visitor.games();
  await page.locator('#games input').last().fill('<b>Mine');
  await page.locator('#games li').last().getByText('Delete').click();
  await page.getByText('Restore').click();
  await page.locator('#games li').first().getByText('Delete').click();
  await page.reload();
  await visitor.sees('#games', 'move');
  assert.deepEqual((await visitor.games()).map((text) => text.split(' ')[0]), ['<b>Mine']);
});

visit('an old tab follows a newer game, and closing it overwrites nothing', async (visitor, page) => {
  await visitor.paste('h8');
  const old = new Visitor(await page.context().newPage());
  await old.page.goto(page.url());
  await old.stones(1);
  await page.bringToFront();
  await visitor.click('i9');
  await old.sees('#moves', 'i9');
  await old.page.close({ runBeforeUnload: true });
  await page.reload();
  assert.equal(await visitor.stones(2), 'h8i9');
  assert.equal((await visitor.games()).length, 1);
});

visit('two tabs that change one game at once keep both', async (visitor, page) => {
  await visitor.paste('h8');
  await page.evaluate(() => {
    const [[key, text]] = Object.entries(localStorage);
    localStorage.setItem(key, text.replace('"revision":"', '"revision":"other').replace('"name":""', '"name":"Theirs"'));
  });
  await visitor.click('i9');
  await visitor.sees('#notice', 'Both are kept');
  assert.match((await visitor.games()).join('\n'), /2 moves.*\nTheirs.*1 move/);
});

visit('the game of version 1 moves in whole', async (visitor, page) => {
  assert.equal(await visitor.stones(2), 'h8i9');
  await visitor.sees('#variant', 'Renju');
  assert.equal(await page.inputValue('#player-1'), site ? 'person' : 'engine:0');
  assert.deepEqual(await page.locator('time').allTextContents(), ['3:07', '3:02']);
  await visitor.sees('#moves .variation', 'j8');
  await page.reload();
  await page.click('#moves button:has-text("a3")');
  await visitor.sees('#status', 'Black wins: White resigned');
  await visitor.sees('#mistakes', "3. Black's a1 lost the game; try h7");
  assert.equal(await page.inputValue('#comment'), 'Too far away');
  assert.equal((await visitor.games()).length, 1);
}, withStored({ 'pentad-table': OLD_GAME }));

visit('damaged storage gives a notice and a working page, and is left as it is', async (visitor, page) => {
  await visitor.sees('#notice', /earlier Pentad stored is damaged.*\s+A stored game is damaged/);
  await visitor.click('h8');
  await visitor.stones(2);
  assert.equal(await page.evaluate(() => localStorage.length), 4);
}, withStored({ 'pentad-table': OLD_GAME.slice(0, 99), 'pentad-game:a': 'null', 'pentad-game:b': '{"version":2,"game":{"nodes":[]}}' }));

visit('full storage gives a notice, and the games last while the tab does', async (visitor, page) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; ++count) {
      try {
        localStorage.setItem(count, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await visitor.paste('h8');
  await visitor.paste('a1b1');
  await visitor.sees('#notice', 'storage is full');
  await page.click('#notice-close');
  assert.match((await visitor.games())[1], /1 move.*not stored/);
});

visit('denied storage gives a notice and a working page', async (visitor) => {
  await visitor.sees('#notice', 'denies its storage');
  await visitor.click('h8');
  await visitor.stones(2);
}, {
  prepare: (page) => page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(globalThis, name, { get() { throw new DOMException('denied', 'SecurityError'); } });
  }),
});

visit('a tree of 200,000 nodes opens, outlives a reload and is saved', async (visitor, page) => {
  const body = `;B[hh]${'\n(;W[aa];B[bb])'.repeat(100_000)})\n`;
  await visitor.open('large.sgf', `(;${body}`);
  await visitor.stones(3);
  await page.click('#undo');
  await page.reload();
  await visitor.stones(2);
  assert.ok((await visitor.save('sgf')).endsWith(body));
});
