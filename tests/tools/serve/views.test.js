// Match, Classics and the page of results say what the commands say.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { program, scratchFolder, startServer } from './harness.js';
import { visitsTo } from './visitor.js';

const folder = join(scratchFolder(), 'later');
const server = await startServer('--matches', folder);
after(() => server.stop());
const visit = visitsTo(server);

const pentad = (...words) => execFileSync(program('pentad'), words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });

async function run(visitor, task, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = `#${task} [name=${name}]`;
    await (name === 'algorithm' ? visitor.page.selectOption(field, value) : visitor.type(field, value));
  }
  await visitor.page.click(`#${task} .primary`);
}

async function expectTableOfRate(page, folders) {
  const shown = await page.locator('#crosstable tr').evaluateAll((rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.deepEqual(shown, pentad('rate', ...folders).split('\n\n')[0].split('\n').map((line) => line.split(/ {2,}/)));
  assert.ok(await page.locator('.scroller').evaluateAll((all) => all.every((box) => box.scrollWidth <= box.clientWidth)));
}

async function lookAtMatch(page, out, look) {
  const own = await startServer('--matches', out);
  try {
    await page.goto(`${own.url}#view=match`);
    await look();
  } finally {
    await own.stop();
  }
}

visit('shards show up while the page is open, as rate shows them, and their games replay', async (visitor, page) => {
  const brain = `"${program('pbrain-pentad')}"`;
  const shards = [1, 2].map((shard) => join(folder, `shard-${shard}`));
  const play = (shard) => pentad('match', '--engine', brain, '--with', `name=<i>${'Long'.repeat(30)}`, '--engine', brain,
    '--games', '4', '--nodes', '500', '--max-moves', '12', '--shard', `${shard}/2`, '--out', shards[shard - 1]);
  await page.click('#match-tab');
  await visitor.sees('#match-title', 'No games yet');
  play(1);
  await visitor.sees('#match-title', '2 games');
  const replay = await page.locator('#match-games button').last().elementHandle();
  await replay.focus();
  play(2);
  await visitor.sees('#match-title', '4 games');
  assert.ok(await replay.evaluate((button) => button === document.activeElement));

  await expectTableOfRate(page, shards);

  await replay.click();
  await visitor.stones(12);
  await visitor.sees('#status', 'A draw: move limit');
  await page.evaluate(() => history.back());
  await page.locator('#crosstable').waitFor();
}, { needsServer: true });

// `<b>Ann` wins 13 games of 16, and loses the others on time.
function lopsidedMatch() {
  const out = scratchFolder();
  const brain = `"${program('pbrain-pentad')}"`;
  pentad('match', '--engine', brain, '--with', 'name=<b>Ann', '--engine', brain, '--with', 'name=Bo',
    '--games', '16', '--nodes', '100', '--max-moves', '10', '--out', out);
  const file = join(out, 'results.jsonl');
  const [header, ...games] = readFileSync(file, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
  for (const game of games) {
    const isLate = game.game > 13;
    Object.assign(game, { winner: (game.black === 0) === isLate ? 'white' : 'black', forfeit: isLate ? 'time' : null });
  }
  writeFileSync(file, [header, ...games].map((line) => `${JSON.stringify(line)}\n`).join(''));
  return out;
}

visit('a score is rounded as rate does it, and forfeits have their cause', (visitor, page) =>
  lookAtMatch(page, lopsidedMatch(), () => visitor.sees('#crosstable tr', /<b>Ann.*81\.2%.*3 time/)), { needsServer: true });

visit('a large field is ranked, as rate ranks it', async (visitor, page) => {
  const out = scratchFolder();
  const engines = Array(12).fill(['--engine', `"${program('pbrain-tictactoe')}"`]).flat();
  pentad('match', '--game', 'tictactoe', ...engines, '--games', '2', '--gauntlet', '--turn-ms', '60000', '--out', out);
  await lookAtMatch(page, out, async () => {
    await visitor.sees('#crosstable', 'Place');
    await expectTableOfRate(page, [out]);
  });
}, { needsServer: true });

visit('the page to hand out keeps names as text, finds the forfeits and replays a game', async (visitor, page) => {
  await page.goto('about:blank');
  await page.setContent(pentad('rate', lopsidedMatch(), '--to', 'html'));
  await visitor.sees('#standings', /<b>Ann.*81\.2%/s);
  await visitor.sees('#count', '16 of 16');
  await page.locator('#forfeits [data-engine]').first().click();
  await visitor.sees('#count', '3 of 16');
  await visitor.sees('#players', 'Game 14: Bo (Black) against <b>Ann (White)');
  assert.equal(await page.locator('#board circle').count(), 10);
  await page.click('#back');
  await visitor.sees('#move', /^Move 9, Black: .*depth \d+, \d+ ms$/);
  assert.equal(await page.locator('#board circle').count(), 9);
}, { needsServer: true });

visit('the classic tasks can be stepped through, and a reload keeps the step', async (visitor, page) => {
  await page.click('[data-page="classics"]');
  const ends = [['wumpus', 'Out with the gold'], ['puzzle', 'Move 30 of 30'], ['queens', '0 attacked. Solved']];
  for (const [task, end] of ends) {
    await visitor.sees(`#${task} .caption`, /\d of \d/);
    await page.locator(`#${task} [type=range]`).press('End');
    await visitor.sees(`#${task} .caption`, end);
    assert.ok((await page.locator(`#${task} .stage`).boundingBox()).height > 600);
    assert.ok((await page.locator(`#${task} input`).first().boundingBox()).width > 60);
  }
  await page.waitForFunction(() => location.hash.match(/step=[1-9]/g)?.length === 3);
  await page.reload();
  for (const [task, end] of ends) await visitor.sees(`#${task} .caption`, end);
});

visit('the wumpus agent takes the risk that the command gives it', async (visitor, page) => {
  await page.click('[data-page="classics"]');
  await run(visitor, 'wumpus', { size: '6', seed: '3' });
  await visitor.sees('#wumpus .summary', 'at most 0%');
  await page.locator('#wumpus [type=range]').press('End');
  const { mean_score: score } = JSON.parse(pentad('referee', 'wumpus', '--size', '6', '--seed', '3', '--worlds', '1', '--json'));
  await visitor.sees('#wumpus .caption', `Score ${score}.`);
});

visit('a puzzle is shown to its end, names an unreachable goal, and leaves nothing under an error', async (visitor, page) => {
  await page.click('[data-page="classics"]');
  await run(visitor, 'puzzle', { start: '123456708' });
  await visitor.sees('#puzzle .caption', 'Move 0 of 1.');
  await run(visitor, 'puzzle', { goal: '123804765' });
  await visitor.sees('#puzzle .caption', 'no moves lead from here to the goal 123804765');

  const { length } = JSON.parse(pentad('referee', 'puzzle', '--start', '867254310', '--algorithm', 'depth-first', '--json'));
  assert.ok(length > 2000);
  await run(visitor, 'puzzle', { start: '867254310', goal: '', algorithm: 'depth-first' });
  await visitor.sees('#puzzle .caption', `Move 0 of ${length}.`);
  await page.locator('#puzzle [type=range]').press('End');
  assert.equal(await page.locator('#puzzle [data-piece="8"]').evaluate((tile) => tile.style.translate), '1px 2px');

  await run(visitor, 'puzzle', { start: '11' });
  await visitor.sees('#puzzle .caption', /start/i);
  assert.equal(await page.locator('#puzzle .piece').count(), 0);
});
