import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pointOf, program, scratchFolder, startBrowser, startServer } from './harness.js';

const folder = scratchFolder();
const brain = `"${program('pbrain-pentad')}"`;
const dying = join(folder, 'dying');
writeFileSync(dying, 'read -r line; echo OK; read -r line; exit 7');
const server = await startServer('--engine', brain, '--engine', `sh ${dying}`, '--matches', folder);
const browser = await startBrowser();
after(() => Promise.all([browser.close(), server.stop()]));

class Visitor {
  constructor(page) {
    this.page = page;
  }

  async click(...cells) {
    for (const cell of cells) await this.page.mouse.click(...(await pointOf(this.page, cell)));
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

  async save(format) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.page.click(`#save-${format}`)]);
    return readFileSync(await download.path(), 'utf8');
  }
}

function visit(name, run, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    await page.goto(server.url);
    const visitor = new Visitor(page);
    await visitor.sees('#status', 'Black to move');
    await run(visitor, page);
    await context.close();
    assert.deepEqual(faults, []);
  });
}

visit('a whole game against Pentad ends with its five', async (visitor, page) => {
  await visitor.seat('person', 'level:7');
  const edge = ['a1', 'o1', 'a15', 'o15', 'a8', 'o8', 'h1', 'h15', 'a4', 'o4', 'a12', 'o12', 'd1', 'l15', 'l1', 'd15'];
  for (let count = 0; !(await page.textContent('#status')).includes('wins'); count += 2) {
    const taken = (await visitor.stones(count)).match(/[a-o]\d+/g) ?? [];
    const ruled = page.waitForResponse((response) =>
      response.url().endsWith('position') && response.request().postDataJSON().moves.match(/\d+/g).length === count + 2);
    await visitor.click(edge.find((cell) => !taken.includes(cell)));
    if ((await (await ruled).json()).ending) await visitor.sees('#status', 'wins');
  }
  await visitor.sees('#status', 'White wins: five in a row');
  assert.equal(await page.locator('.winning-row').count(), 1);
});

visit('undo and a new game interrupt an engine, and "move now" hurries it', async (visitor, page) => {
  await page.selectOption('#turn', '30000');
  for (const engine of ['level:10', 'engine:0']) {
    await visitor.seat('person', engine);
    await visitor.click('h8');
    await visitor.sees('#status', 'White is thinking');
    await page.click('#undo');
    assert.equal(await visitor.stones(0), '');
    await visitor.click('c3');
    await visitor.sees('#status', 'White is thinking');
    await page.click('#move-now');
    assert.match(await visitor.stones(2), /^c3/);
    assert.ok((await page.textContent('#clock-1')) < '0:25');
    await visitor.click('o15');
    await visitor.newGame({});
    await visitor.stones(0);
  }
});

visit('sides change in mid-game, and a game outlives a reload and its engine', async (visitor, page) => {
  await visitor.seat('person', 'engine:1');
  await visitor.click('h8');
  await visitor.sees('#notice', 'dying exited with status 7');
  await page.reload();
  assert.equal(await visitor.stones(1), 'h8');
  await visitor.seat('level:3', 'person');
  await visitor.click('i9');
  assert.match(await visitor.stones(3), /^h8i9/);
  await page.click('#resign');
  await visitor.sees('#status', 'Black wins: White resigned');
});

visit('a file keeps its variations and comments, and they stay text', async (visitor, page) => {
  await visitor.open('game.sgf', '\ufeff(;SZ[9]RU[renju]PB[<b>Ann</b>];B[ee]C[<img src=x> a\\]\r\nb](;W[ff];B[dd])(;W[df]C[side]))');
  assert.equal(await visitor.stones(3), 'e5f4d6');
  await visitor.sees('#player-0', '<b>Ann</b>');
  await page.click('#moves button:has-text("e5")');
  assert.equal(await page.inputValue('#comment'), '<img src=x> a]\nb');
  await visitor.click('a1');
  await visitor.stones(2);
  assert.match(await visitor.save('sgf'), /C\[<img src=x> a\\]\nb]\s*\(;W\[ff];B\[dd]\)\s*\(;W\[df]C\[side]\)\s*\(;W\[ai]\)/);
  assert.match(await visitor.save('psq'), /^Piskvorky 9x9.*\r\n5,5,0\r\n1,1,0\r\n/);

  await visitor.open('bad.psq', 'Piskvorky 15x15, 11:11, 0\n8,8,0\n8,8,0\n');
  await visitor.sees('#notice', /bad.psq: Line 3.*taken/);
  assert.equal(await visitor.stones(2), 'e5a1');
});

visit('a review draws its graph and marks the deciding mistake', async (visitor, page) => {
  await visitor.paste('h8 i9 a1 i8 a3 i7 a5 i6 o15 i5');
  await page.click('#review');
  await visitor.sees('#mistakes .deciding', /Black's a[135] lost the game/);
  await page.click('#mistakes .deciding');
  assert.match(await page.getAttribute('#graph .area', 'd'), /L.*L.*L/);
  await visitor.sees('#status', 'Black to move');
});

visit('analysis shows moves, a hint and a proved win', async (visitor, page) => {
  await visitor.paste('h8a1i8a15j10o1');
  await page.click('#hint');
  await visitor.sees('.suggestion', 'hint');
  await page.check('#analyse');
  await visitor.sees('#proof-text', 'a win by fours and threes');
  assert.equal(await page.locator('#lines li').count(), 4);
  await page.click('#proof-next');
  await page.click('#proof-next');
  assert.equal(await page.locator('#board .ghost').count(), 2);
});

visit('a position is set up, bans a cell, and travels as a link', async (visitor, page) => {
  await visitor.newGame({ rule: 'renju' });
  await page.click('#setup');
  await visitor.click('g8', 'f8', 'h7', 'h6');
  await page.selectOption('#setup-color', '1');
  await visitor.click('a1', 'c1', 'e1', 'g1');
  await page.click('#setup-done');
  await page.locator('.ban[data-cell="h8"]').waitFor({ state: 'attached' });
  await visitor.click('h8');
  await visitor.sees('#notice', 'h8 is forbidden');
  await page.click('#copy-link');
  await visitor.sees('#notice', 'Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await visitor.newGame({ rule: 'caro' });
  await page.goto(link);
  assert.equal(await visitor.stones(8), 'g8a1f8c1h7e1h6g1');
  await visitor.sees('#variant', 'Renju');
});

visit('tic-tac-toe is played by keyboard, and lost on time', async (visitor, page) => {
  await page.clock.install();
  await visitor.seat('person', 'level:10');
  await visitor.newGame({ rule: 'tictactoe', clock: '60+0' });
  for (const key of ['Shift+Tab', 'ArrowLeft', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  assert.equal(await visitor.stones(2), 'a1b2');
  await visitor.sees('#status', 'Black to move');
  await page.waitForLoadState('networkidle');
  for (let round = 0; round < 20 && !(await page.textContent('#status')).includes('wins'); ++round) await page.clock.runFor(20_000);
  await visitor.sees('#status', 'Black ran out of time');
});

visit('a phone shows the whole board, and a tap plays', async (visitor, page) => {
  await page.touchscreen.tap(...(await pointOf(page, 'o1')));
  assert.match(await visitor.stones(2), /^o1/);
  assert.ok((await pointOf(page, 'a1'))[1] > (await pointOf(page, 'a15'))[1]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

visit('a match shows up while the page is open, and its games replay', async (visitor, page) => {
  await page.click('#match-tab');
  execFileSync(program('pentad'), ['match', '--engine', brain, '--with', 'name=<i>One', '--engine', brain,
    '--games', '2', '--nodes', '500', '--max-moves', '12', '--out', folder], { stdio: 'ignore' });
  await visitor.sees('#match-title', '2 games');
  await visitor.sees('#crosstable td', '<i>One');
  await page.locator('#match-games button').first().click();
  await visitor.stones(12);
  await visitor.sees('#status', 'A draw: move limit');
});

visit('the classic tasks can be stepped through', async (visitor, page) => {
  await page.click('[data-page="classics"]');
  for (const [task, end] of [['wumpus', 'Out with the gold'], ['puzzle', 'Move 30 of 30'], ['queens', '0 attacked. Solved']]) {
    await visitor.sees(`#${task} .caption`, /\d of \d/);
    await page.locator(`#${task} [type=range]`).press('End');
    await visitor.sees(`#${task} .caption`, end);
  }
});
