// Drives a game with random actions, a server that fails and answers late, and reloads. No browser is needed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { Unreachable } from '../../../tools/serve/web/api.js';
import { Game } from '../../../tools/serve/web/game.js';
import { Library } from '../../../tools/serve/web/library.js';
import { Sitting, newFacts } from '../../../tools/serve/web/sitting.js';

const CELLS = ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3'];
const ROWS = ['012', '345', '678', '036', '147', '258', '048', '246'].map((row) => [...row].map((index) => CELLS[index]));
const CLOCK = { limit: 10_000, increment: 500 };

const cellsOf = (moves) => moves.match(/\w\d/g) ?? [];

// Tic-tac-toe in which Black may not take b3.
function rule(moves) {
  const mover = (moves.length + 1) % 2;
  const row = ROWS.find((cells) => cells.every((cell) => moves.indexOf(cell) % 2 === mover)) ?? [];
  const winner = row.length > 0 ? ['black', 'white'][mover] : moves.length >= 8 ? 'draw' : '';
  return { ending: winner ? { winner, reason: 'the rules' } : null, row, forbidden: mover === 1 ? ['b3'] : [] };
}

class World {
  now = 0;
  pending = [];
  #storage = Object.create({
    getItem(key) { return this[key] ?? null; },
    setItem(key, text) { this[key] = text; },
  });

  constructor(choices) {
    this.load(newFacts({ game: new Game({ rule: '3 in a row', size: '3x3' }), clock: CLOCK, ...choices }));
  }

  load(facts) {
    const library = new Library(() => this.#storage, assert.fail);
    const sitting = (this.sitting = new Sitting((route, request, signal) => new Promise((resolve, reject) => {
      if (route === 'hurry') resolve({});
      else this.pending.push({ route, request, signal, resolve, reject });
    }), () => this.now));
    sitting.addEventListener('change', () => sitting === this.sitting && library.saveEdit(sitting.facts));
    sitting.open(typeof facts === 'string' ? library.load(facts) : facts);
  }

  // As a browser does it: the requests fail while the page is still there.
  async reload() {
    for (const { reject } of this.pending.splice(0)) reject(new Unreachable('gone'));
    await settled();
    this.load(this.sitting.facts.id);
  }

  async answer(index, error) {
    const [{ route, request, resolve, reject }] = this.pending.splice(index, 1);
    const moves = cellsOf(request.moves);
    if (error) reject(error);
    else resolve(route === 'position' ? rule(moves) : { move: CELLS.find((cell) => cell !== 'b3' && !moves.includes(cell)) });
    await settled();
  }

  async answerAll() {
    while (this.pending.length > 0) await this.answer(0);
  }

  wait(milliseconds) {
    this.now += milliseconds;
    this.sitting.tick();
  }

  async play(...cells) {
    for (const cell of cells) {
      await this.answerAll();
      this.wait(1000);
      this.sitting.playByHand(cell);
    }
    await this.answerAll();
  }

  get moves() {
    return cellsOf(this.sitting.game.position.request.moves);
  }
}

function randomNumbers(seed) {
  let state = seed;
  return (below) => Math.floor(((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * below);
}

function click(world, cell) {
  const { sitting } = world;
  const { players, isPaused } = sitting.facts;
  const [before, mayMove] = [world.moves, (players[sitting.game.turn] === 'person' || isPaused) && !sitting.game.node.extras.ending];
  sitting.playByHand(cell);
  if (!mayMove) assert.deepEqual(world.moves, before, "a click played the engine's stone, or one after the end");
}

function actAtRandom(world, below) {
  const { sitting } = world;
  const answer = (error) => world.pending.length > 0 && world.answer(below(world.pending.length), error);
  const actions = [
    ...Array(8).fill(() => answer()),
    ...Array(6).fill(() => click(world, CELLS[below(9)])),
    ...Array(3).fill(() => world.wait(below(4000))),
    () => answer(new Unreachable('down')),
    () => answer(below(3) === 0 ? new Error('the engine crashed') : undefined),
    () => sitting.step(-1),
    () => sitting.step(1),
    () => sitting.goTo(below(sitting.game.nodes.length)),
    () => sitting.seat(below(2), ['person', 'person', 'level:1', 'engine:ab'][below(4)]),
    () => (below(3) === 0 ? sitting.resign() : sitting.playOn()),
    () => sitting.moveNow(),
    () => sitting.edit((facts) => (facts.draft = below(4) === 0 ? { stones: [], turn: '' } : null)),
    () => sitting.hold('review', below(4) === 0),
    () => world.reload(),
  ];
  return actions[below(actions.length)]();
}

function checkAlways(world, before) {
  const { game, state, timeUsed } = world.sitting;
  assert.deepEqual(game.nodes.slice(0, before.length).map(({ parent, move }) => [parent, move]), before, 'a move was lost');
  for (const { extras, children } of game.nodes) assert.ok(!extras.ending || children.length === 0, 'play went on after an ending');
  world.moves.forEach((cell, ply, moves) => {
    const { ending, forbidden } = rule(moves.slice(0, ply));
    assert.ok(!ending && !forbidden.includes(cell) && moves.indexOf(cell) === ply, `${cell} broke the rules`);
  });
  const searches = world.pending.filter(({ route, signal }) => route === 'move' && !signal.aborted);
  assert.deepEqual(searches.map(({ request }) => request.moves), state.phase === 'engine' ? [world.moves.join('')] : []);
  assert.ok(timeUsed.every((used) => used <= CLOCK.limit), 'a clock ran past its flag');
  if (state.ending?.reason.endsWith('time')) assert.equal(timeUsed[game.turn], CLOCK.limit);
}

// Once the server is back and nothing else is in the way, the game is over or waits for a person, whose clock runs.
async function checkRecovery(world) {
  const { sitting } = world;
  sitting.edit((facts) => (facts.draft = null));
  sitting.hold('review', false);
  sitting.goTo(sitting.game.line.at(-1));
  await world.answerAll();
  if (sitting.state.trouble?.isPassing === false) sitting.moveNow();
  world.wait(1000);
  await world.answerAll();
  const { phase, ending } = sitting.state;
  assert.deepEqual(ending, rule(world.moves).ending ?? sitting.game.node.extras.ending ?? null);
  if (ending || sitting.facts.isPaused) return;
  assert.equal(phase, 'person');
  const used = sitting.timeUsed[sitting.game.turn];
  world.wait(1);
  assert.equal(sitting.timeUsed[sitting.game.turn], used + (world.moves.length > 0 ? 1 : 0));
}

test('no order of actions and failures breaks a game', async () => {
  const phases = new Set();
  for (let seed = 1; seed <= 200; ++seed) {
    const [world, below] = [new World(), randomNumbers(seed * 7919)];
    for (let step = 1; step <= 150; ++step) {
      const before = world.sitting.game.nodes.map(({ parent, move }) => [parent, move]);
      try {
        await (step % 30 === 0 ? checkRecovery(world) : actAtRandom(world, below));
        checkAlways(world, before);
      } catch (error) {
        throw new Error(`seed ${seed}, step ${step}`, { cause: error });
      }
      phases.add(world.sitting.state.phase);
    }
  }
  assert.equal(phases.size, 7);
});

const BETWEEN_PEOPLE = { get players() { return ['person', 'person']; } };

test('a move made while the server is down is answered when it is back', async () => {
  const world = new World();
  await world.answerAll();
  world.sitting.playByHand('b2');
  await world.answer(0, new Unreachable('down'));
  world.sitting.playByHand('c3');
  world.wait(1000);
  await world.answerAll();
  assert.deepEqual(world.moves, ['b2', 'a1']);
});

test('undo takes the increments back, and redo starts the clock again where it stopped', async () => {
  const world = new World(BETWEEN_PEOPLE);
  await world.play('a1', 'b1', 'c1');
  world.wait(300);
  assert.deepEqual(world.sitting.timeUsed, [1 - 500 + 1000 - 500, 1000 - 500 + 300]);
  world.sitting.goTo(0);
  world.wait(5000);
  assert.deepEqual(world.sitting.timeUsed, [0, 0]);
  world.sitting.goTo(3);
  await world.answerAll();
  world.wait(100);
  assert.deepEqual(world.sitting.timeUsed, [1, 900]);
});

test('a flag ends a game between people, leaves the earlier clocks, and does not return', async () => {
  const world = new World(BETWEEN_PEOPLE);
  await world.play('a1', 'b1', 'c1');
  world.wait(60_000);
  await world.play('c3');
  assert.deepEqual([world.moves.length, world.sitting.state.ending.reason], [3, 'White ran out of time']);
  world.sitting.step(-1);
  assert.deepEqual(world.sitting.timeUsed, [-499, 500]);
  await world.play('c1');
  assert.equal(world.sitting.state.phase, 'person');
  assert.equal(world.sitting.game.nodes[3].extras.ending.winner, 'black');
});

test('a resignation ends a game between people, until they choose to play on', async () => {
  const world = new World(BETWEEN_PEOPLE);
  await world.play('a1');
  world.sitting.resign();
  await world.play('b1');
  assert.deepEqual(world.moves, ['a1']);
  world.sitting.playOn();
  await world.play('b1');
  assert.deepEqual(world.moves, ['a1', 'b1']);
});
