import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { program, scratchFolder, site, startServer } from './harness.js';
import { visitsTo } from './visitor.js';

const folder = scratchFolder();
const brain = `"${program('pbrain-pentad')}"`;
const dying = join(folder, 'dying');
writeFileSync(dying, 'read -r line; echo OK; read -r line; exit 7');
const server = await startServer('--engine', brain, '--engine', `sh ${dying}`);
after(() => server.stop());
const visit = visitsTo(server);

visit('a whole game against Pentad ends with its five', async (visitor, page) => {
  await visitor.seat('person', 'level:7');
  const edge = ['a1', 'o1', 'a15', 'o15', 'a8', 'o8', 'h1', 'h15', 'a4', 'o4', 'a12', 'o12', 'd1', 'l15', 'l1', 'd15'];
  for (let count = 0; !(await page.textContent('#status')).includes('wins'); count += 2) {
    const taken = (await visitor.stones(count)).match(/[a-o]\d+/g) ?? [];
    await visitor.click(edge.find((cell) => !taken.includes(cell)));
    await visitor.stones(count + 2);
    await visitor.sees('#status[aria-busy="false"]', /./);
  }
  await visitor.sees('#status', 'White wins: five in a row');
  assert.equal(await page.locator('.winning-row').count(), 1);
});

visit('undo and a new game interrupt an engine, and "move now" hurries it', async (visitor, page) => {
  await page.selectOption('#turn', '30000');
  for (const engine of site ? ['level:10'] : ['level:10', 'engine:0']) {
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
}, { needsServer: true });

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
  await visitor.sees('#review', 'Review game');
  await page.click('#mistakes .deciding');
  const better = (await page.textContent('#mistakes .deciding')).split('try ')[1];
  await visitor.sees(`.suggestion[data-cell="${better}"]`, 'better');
  assert.match(await page.getAttribute('#graph .area', 'd'), /L.*L.*L/);
  await visitor.sees('#status', 'Black to move');
});

visit('analysis shows moves, a hint and a proved win', async (visitor, page) => {
  await visitor.paste('h8a1i8a15j10o1');
  await page.click('#hint');
  await visitor.sees('.suggestion', 'hint');
  await page.check('#analyse');
  await visitor.sees('#proof-text', 'a win by fours and threes');
  await page.waitForFunction(() => document.querySelectorAll('#lines li').length === 4);
  await page.click('#proof-next');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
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
  const link = await visitor.copyLink();
  await visitor.newGame({ rule: 'caro' });
  await page.goto(link);
  assert.equal(await visitor.stones(8), 'g8f8h7h6a1c1e1g1');
  await visitor.sees('#variant', 'Renju');
});

visit('an opening is named from its third stone on', async (visitor, page) => {
  await visitor.seat('person', 'person');
  await visitor.newGame({ rule: 'renju' });
  await visitor.click('h8', 'g7', 'g9');
  await visitor.sees('#opening', 'I7 Hogetsu');
  await page.click('#undo');
  await page.locator('#opening:empty').waitFor({ state: 'attached' });
});

visit('tic-tac-toe is played by keyboard, and lost on time', async (visitor, page) => {
  await page.clock.install();
  await visitor.seat('person', 'level:10');
  await visitor.newGame({ rule: 'tictactoe', clock: '60+0' });
  for (const key of ['Shift+Tab', 'ArrowLeft', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  assert.equal(await visitor.stones(2), 'a1b2');
  await visitor.sees('#status', 'Black to move');
  for (let round = 0; round < 20 && !(await page.textContent('#status')).includes('wins'); ++round) await page.clock.runFor(20_000);
  await visitor.sees('#status', 'Black ran out of time');
});

visit('a phone shows the whole board, and a tap plays', async (visitor, page) => {
  await visitor.tap('o1');
  assert.match(await visitor.stones(2), /^o1/);
  assert.ok((await visitor.pointOf('a1'))[1] > (await visitor.pointOf('a15'))[1]);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
}, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

visit('a phone held sideways shows the board, the clocks and the result', async (visitor, page) => {
  await visitor.paste('a1b1a2b2a3b3a4b4a5');
  await visitor.sees('#status', 'Black wins');
  await page.locator('aside').evaluate((aside) => aside.scrollTo(0, 0));
  for (const part of ['#board', '#clock-0', '#clock-1', '#status']) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 740 && y + height <= 360, part);
  }
}, { viewport: { width: 740, height: 360 } });

visit('a record shows its set-up, labels and marks, and is saved whole', async (visitor, page) => {
  const body = 'RE[W+R]AB[aa][ba][ca]PL[W]GN[One]XX[y]\n;W[hh]MS[1200];B[];W[ig]LB[hh:A][ff:<b>]TR[ig])\n';
  await visitor.open('puzzle.sgf', `(;SZ[15]RU[Japanese]${body}`);
  assert.equal(await visitor.stones(5), 'a15b15c15h8i9');
  await visitor.sees('#notice', "'Japanese' is not known, so it is read as freestyle");
  await visitor.sees('#status', 'White wins: resignation');
  await visitor.sees('.mark[data-cell="f10"]', '<b>');
  assert.equal(await page.locator('.mark.triangle[data-cell="i9"]').count(), 1);
  assert.ok((await visitor.save('sgf')).endsWith(`RU[Japanese]${body}`));
  await page.click('#moves button:has-text("Start")');
  await visitor.seat('person', 'level:1');
  await visitor.stones(4);
  assert.equal(await page.locator('#board .placed .stone.white').count(), 1);
});

visit('a file is read again in the encoding and at the game that the user picks', async (visitor, page) => {
  await visitor.open('two.sgf', Buffer.from('(;B[hh]C[\xd5\x5c];W[ig])(;B[aa]C[x])', 'latin1'));
  await visitor.sees('#notice', 'the Encoding menu');
  await page.selectOption('#encoding', 'gbk');
  await visitor.stones(2);
  await page.click('#undo');
  assert.equal(await page.inputValue('#comment'), '誠');
  await visitor.type('#file-game', '2');
  await page.click('#file-game-form button');
  await visitor.sees('#details', 'two.sgf, game 2');
  assert.equal(await visitor.stones(1), 'a15');
});

visit('typed moves are pasted, and psq says what it leaves out', async (visitor, page) => {
  await visitor.paste('h8\u00a0i9\nj8\u3000k9');
  assert.equal(await visitor.stones(4), 'h8i9j8k9');
  await page.fill('#comment', 'Hm');
  await visitor.save('psq');
  await visitor.sees('#notice', 'psq has no place for them: the comments');
});

visit('the review of a variation leaves that of the main line', async (visitor, page) => {
  await visitor.paste('(;SZ[3];B[bb];W[bc];B[ac](;W[ca];B[aa];W[ab];B[cc])(;W[ca];B[ba];W[cb];B[ab];W[cc]))');
  const review = async () => {
    await page.click('#review');
    await visitor.sees('#mistakes', /./);
    await visitor.sees('#review', 'Review game');
    return page.textContent('#mistakes');
  };
  const verdicts = await review();
  assert.match(verdicts, /^2. White's b1 lost the game[^B]*$/);
  await page.click('#moves .variation button:last-child');
  assert.match(await review(), /Black's .* lost the game/);
  await page.click('#moves > button:last-child');
  assert.equal(await page.textContent('#mistakes'), verdicts);
  await visitor.sees('#moves', 'b1??');
});

visit('setting up stops the analysis and the clock, and Cancel brings both back', async (visitor, page) => {
  await visitor.seat('person', 'person');
  await visitor.click('h8');
  await page.check('#analyse');
  await visitor.sees('#lines', '%');
  await page.click('#setup');
  await visitor.click('a1');
  assert.equal(await page.locator('#lines li').count(), 0);
  await page.reload();
  assert.equal(await visitor.stones(2), 'h8a1');
  const stopped = await page.textContent('#clock-1');
  await page.click('#setup-cancel');
  await page.waitForFunction((text) => document.querySelector('#clock-1').textContent !== text, stopped);
});

visit('an engine goes on after a reload, and after the server was down', async (visitor, page) => {
  const [one, two] = [brain, `"${program('.')}/./pbrain-pentad"`];
  let own = await startServer('--engine', one, '--engine', two);
  try {
    await page.goto(own.url);
    await visitor.sees('#status', 'Black to move');
    await page.selectOption('#turn', '30000');
    await visitor.seat('person', 'engine:1');
    await visitor.click('h8');
    await visitor.sees('#status', 'White is thinking');
    await page.selectOption('#turn', '200');
    await page.reload();
    await visitor.stones(2);
    await visitor.sees('#status', 'Black to move');

    await own.stop();
    await visitor.click('a1');
    await visitor.sees('#status', 'Waiting for the server');
    await visitor.click('a15');
    own = await startServer('--port', `${own.port}`, '--engine', two, '--engine', one);
    assert.doesNotMatch(await visitor.stones(4), /a15/);
    await page.reload();
    await visitor.stones(4);
    assert.equal(await page.locator('#player-1 option:checked').textContent(), two);
  } finally {
    await own.stop();
  }
}, { needsServer: true });
