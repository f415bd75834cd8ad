import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { program, startServer } from './harness.js';

const server = await startServer();
after(async () => assert.equal(await server.stop(), 0));

const GAME = { rule: 'freestyle', size: '15', moves: 'h8' };

async function open(path, body, headers = {}) {
  const sent = request({
    host: '127.0.0.1', port: server.port, path, agent: false,
    method: body === undefined ? 'GET' : 'POST', headers: { 'Content-Type': 'application/json', ...headers },
  });
  sent.end(typeof body === 'object' ? JSON.stringify(body) : body);
  return (await once(sent, 'response'))[0];
}

async function call(...details) {
  const response = await open(...details);
  const lines = (await text(response)).trim().split('\n').map((line) => JSON.parse(line));
  return { status: response.statusCode, lines, ...lines.at(-1) };
}

test('it answers only its own page', async () => {
  assert.equal((await call('/api/setup', {}, { Origin: `http://127.0.0.1:${server.port}` })).status, 200);
  assert.equal((await call('/api/setup', {}, { Origin: 'http://example.test' })).status, 403);
  assert.equal((await call('/api/setup', {}, { Origin: 'http://127.0.0.1:1' })).status, 403);
  assert.equal((await call('/', undefined, { Host: 'localhost.example.test' })).status, 403);
  assert.equal((await call('/api/setup', {}, { 'Content-Type': 'text/plain' })).status, 415);
  assert.equal((await call('/../CMakeLists.txt')).status, 404);
});

test('a bad request gets its cause', async () => {
  for (const [route, body, status, cause] of [
    ['position', 'h8', 400, /not a JSON object/],
    ['position', '['.repeat(100_000), 400, /too many parts/],
    ['position', 'x'.repeat(2 << 20), 413, /1 MB/],
    ['position', { ...GAME, moves: 'h8h8' }, 400, /h8/],
    ['position', { ...GAME, size: '99' }, 400, /99/],
    ['move', { ...GAME, turn_ms: 1, engine: 'sh' }, 400, /engine/],
    ['move', { ...GAME, turn_ms: 1, engine: 0 }, 400, /engine/],
    ['queens', { n: 8, seed: 1, algorithm: '/bin/sh' }, 400, /not an algorithm/],
    ['save', { ...GAME, black: '', white: '', format: 'sgf', nodes: [[-1, '', ''], [1, 'a1', '']] }, 400, /earlier/],
    ['open', { ...GAME, name: 'a.sgf', text: '(;B[aa](;W[bb])(;W[aa]))' }, 400, /a15/],
    ['arrange', { ...GAME, black: 'a1', white: 'b1b2' }, 400, /as many stones/],
  ]) {
    const answer = await call(`/api/${route}`, body);
    assert.equal(answer.status, status, answer.error);
    assert.match(answer.error, cause);
  }
});

test('it runs four searches at most, and hanging up ends one', async () => {
  const analyses = [];
  while (analyses.length < 4) analyses.push(await open('/api/analyse', { ...GAME, lines: 1 }));
  const move = () => call('/api/move', { ...GAME, level: 1, turn_ms: 100 });
  assert.equal((await move()).status, 429);
  assert.equal((await call('/api/position', GAME)).status, 200);
  for (const analysis of analyses) analysis.destroy();
  let answer = await move();
  while (answer.status === 429) answer = await move();
  assert.match(answer.move, /^[a-o]\d+$/);
});

test('the winning row is the one that the rule counts', async () => {
  const moves = 'a1o1b1o3c1o5e1o7f1o9d2o11d3o13d4m1d5m3d1';
  const rowUnder = async (rule) => (await call('/api/position', { ...GAME, rule, moves })).row.join('');
  assert.equal(await rowUnder('freestyle'), 'a1b1c1d1e1f1');
  assert.equal(await rowUnder('standard'), 'd1d2d3d4d5');
});

test('a review finds the one move that lost', async () => {
  const { lines } = await call('/api/review', { rule: '3 in a row', size: '3', moves: 'b2b1a1c3a3a2c1' });
  assert.deepEqual(lines.filter((line) => line.mistake).map((line) => [line.ply, line.mistake]), [[1, 'deciding']]);
});

test('a record of 200,000 nodes opens and is saved', async () => {
  const body = `;B[hh]${'\n(;W[aa]C[A remark];B[bb]LB[cc:A])'.repeat(100_000)})\n`;
  const opened = await call('/api/open', { ...GAME, name: 'a.sgf', bytes: Buffer.from(`(;${body}`).toString('base64') });
  assert.equal(opened.nodes.length, 200_002);
  assert.ok((await call('/api/save', { ...opened.lines[0], format: 'sgf' })).text.endsWith(body));
});

test('a board that is too large is refused, however many moves it has', async () => {
  const moves = Array.from({ length: 300_000 }, (_, i) => `${1 + (i % 1000)},${1 + Math.floor(i / 1000)},0\n`).join('');
  assert.match((await call('/api/open', { ...GAME, name: 'a.psq', text: `Piskvorky 1000x1000, 0:0, 0\n${moves}-1` })).error, /1000x1000/);
});

test('a position may start from any stones, and the colours hold', async () => {
  const position = (turn) => ({ rule: 'renju', size: '15', moves: '', start: { black: 'f8g8h6h7', white: 'a1', turn } });
  assert.deepEqual((await call('/api/position', position('black'))).forbidden, ['h8']);
  assert.deepEqual((await call('/api/position', position('white'))).forbidden, []);
  const overline = { ...position('white'), start: { black: 'o15', white: 'a1b1c1e1f1', turn: 'white' } };
  assert.equal((await call('/api/move', { ...overline, level: 10, turn_ms: 200 })).move, 'd1');
  assert.equal((await call('/api/position', { ...overline, moves: 'd1' })).ending.winner, 'white');
});

test('a busy port is named', () => {
  const serve = (...flags) => spawnSync(program('pentad'), ['serve', ...flags], { encoding: 'utf8' });
  assert.match(serve('--port', `${server.port}`).stderr, /cannot listen on port \d+.*--port/);
});
