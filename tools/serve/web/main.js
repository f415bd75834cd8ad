// Puts the page together.
import { Analysis } from './analysis.js';
import { Task, ask } from './api.js';
import { Board } from './board.js';
import { showClassics } from './classics.js';
import { button, complain, input, notify, part } from './dom.js';
import { Editor } from './editor.js';
import { followLink, offerFiles } from './files.js';
import { watchMatch } from './match.js';
import { showMoves } from './moves.js';
import { offerNewGame } from './new_game.js';
import { Review } from './review.js';
import { showSeats } from './seats.js';
import { Table } from './table.js';

const SHORTCUTS = new Map([
  ['ArrowLeft', 'undo'], ['u', 'undo'], ['ArrowRight', 'redo'], ['r', 'redo'],
  ['h', 'hint'], ['m', 'move-now'], ['a', 'analyse'], ['n', 'new-game'],
]);

const table = new Table();
const editor = new Editor(table, drawBoard);
const analysis = new Analysis(table, drawBoard);
const board = new Board((cell) => (editor.stones ? editor.toggle(cell) : table.playByHand(cell)));
const matchWatch = new Task();
const tabs = [...document.querySelectorAll('button')].filter((element) => element.dataset.page);

function drawBoard() {
  const { size, isTicTacToe, moves, turn } = table.game;
  if (editor.stones) return board.draw({ size, isTicTacToe, stones: editor.stones, mover: editor.side });
  const numbers = input('numbers').checked;
  board.draw({
    size,
    isTicTacToe,
    stones: moves.map((cell, ply) => ({ cell, side: ply % 2, label: numbers ? `${ply + 1}` : '' })),
    mover: table.ending || table.isThinking ? null : turn,
    last: moves.at(-1),
    row: table.ruling.row,
    forbidden: table.ruling.forbidden,
    ...analysis.marks,
  });
}

/** @param {import('./game.js').Game} game */
function replay(game) {
  table.study(game);
  turnTo('play');
}

/** @param {string | undefined} page */
function turnTo(page) {
  for (const tab of tabs) {
    tab.ariaCurrent = tab.dataset.page === page ? 'page' : null;
    part(`${tab.dataset.page}-page`).hidden = tab.dataset.page !== page;
  }
  const signal = matchWatch.restart();
  if (page === 'match') watchMatch(replay, signal);
  if (page === 'classics' && !document.querySelector('.stage')) showClassics();
}

/** @param {KeyboardEvent} event */
function obeyShortcut(event) {
  const isTyping = event.target instanceof Element && event.target.closest('textarea, select, dialog');
  const id = SHORTCUTS.get(event.key);
  if (!id || isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!part(id).checkVisibility()) return;
  event.preventDefault();
  part(id).click();
}

async function start() {
  button('notice-close').onclick = () => notify('');
  table.restore();
  /** @type {import('./seats.js').Setup} */
  const setup = await ask('setup', {});
  part('match-tab').hidden = !setup.has_match;
  showSeats(table, setup);
  showMoves(table);
  offerNewGame(table);
  offerFiles(table);
  new Review(table);
  table.addEventListener('change', drawBoard);
  input('numbers').onchange = drawBoard;
  for (const tab of tabs) tab.onclick = () => turnTo(tab.dataset.page);
  addEventListener('keydown', obeyShortcut);
  addEventListener('pagehide', () => table.store());
  addEventListener('hashchange', () => followLink(table).catch(complain));
  table.showPosition();
  await followLink(table);
}

start().catch(complain);
