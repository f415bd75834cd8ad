// Match and Classics say what the commands say.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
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
    const field = visitor.page.locator(`#${task} [name=${name}]`);
    await (name === 'algorithm' ? field.selectOption(value) : field.fill(value));
  }
  await visitor.page.click(`#${task} .primary`);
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

  const shown = await page.locator('#crosstable tr').evaluateAll((rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.deepEqual(shown, pentad('rate', ...shards).split('\n').slice(0, 3).map((line) => line.split(/ {2,}/)));
  assert.ok(await page.locator('.scroller').evaluateAll((all) => all.every((box) => box.scrollWidth <= box.clientWidth)));

  await replay.click();
  await visitor.stones(12);
  await visitor.sees('#status', 'A draw: move limit');
  await page.evaluate(() => history.back());
  await page.locator('#crosstable').waitFor();
});

visit('the classic tasks can be stepped through, and a reload keeps the step', async (visitor, page) => {
  await page.click('[data-page="classics"]');
  const ends = [['wumpus', 'Out with the gold'], ['puzzle', 'Move 30 of 30'], ['queens', '0 attacked. Solved']];
  for (const [task, end] of ends) {
    await visitor.sees(`#${task} .caption`, /\d of \d/);
    await page.locator(`#${task} [type=range]`).press('End');
    await visitor.sees(`#${task} .caption`, end);
    assert.ok((await page.locator(`#${task} .stage`).boundingBox()).height > 600);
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
