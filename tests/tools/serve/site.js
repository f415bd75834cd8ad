// What only the static site does. site.sh runs this.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { startServer } from './harness.js';
import { visitsTo } from './visitor.js';

const host = await startServer();
after(() => host.stop());
const visit = visitsTo(host);

visit('what needs the server is absent, and nothing asks for it', async (visitor, page) => {
  const posts = [];
  page.on('request', (request) => request.method() === 'GET' || posts.push(request.url()));
  await page.goto(`${host.url}#view=match`);
  await visitor.click('h8');
  await visitor.stones(2);
  assert.equal(await page.isVisible('#match-tab'), false);
  assert.equal(await page.locator('#player-1 option[value^="engine"]').count(), 0);
  assert.equal(await page.isVisible('#notice'), false);
  assert.deepEqual(posts, []);
});

visit('moves are judged while a search runs, and a search that is given up ends', async (visitor, page) => {
  await visitor.seat('person', 'person');
  await page.check('#analyse');
  for (const cell of ['h8', 'a1', 'i8', 'a3', 'j8', 'a5', 'k8', 'a7', 'l8']) {
    await visitor.sees('#lines li', /./);
    await visitor.click(cell);
  }
  await visitor.sees('#status', 'Black wins: five in a row');
  await page.waitForFunction(() => window.workers <= 3);
}, {
  prepare: (page) => page.addInitScript(() => {
    window.workers = 0;
    window.Worker = class extends Worker {
      number = ++window.workers;

      terminate() {
        --window.workers;
        super.terminate();
      }
    };
  }),
});

// The browser's build has another iconv than the server's.
visit('each encoding of the menu is read', async (visitor, page) => {
  const bytes = [0xe0, 0xe1]; // Whole letters in each of them.
  await visitor.open('game.sgf', Buffer.from([...Buffer.from('(;B[hh]C['), ...bytes, ...Buffer.from('])')]));
  for (const encoding of await page.locator('#encoding option:not([value=""])').evaluateAll((all) => all.map((each) => each.value))) {
    await page.selectOption('#encoding', encoding);
    const text = new TextDecoder(encoding).decode(Uint8Array.from(bytes));
    await page.waitForFunction((wanted) => document.querySelector('#comment').value === wanted, text);
  }
});

// The last test, as it ends the host.
visit('after one visit it plays and analyses offline', async (visitor, page) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await page.reload();
  await visitor.sees('#status', 'to move');
  await visitor.click('h8');
  await visitor.stones(2);
  await page.check('#analyse');
  await visitor.sees('#lines li', /./);
});
