// The players, their clocks, the state of the game and its buttons.
import { button, capitalised, html, part, select } from './dom.js';
import { COLORS, endingText } from './game.js';
import { PERSON } from './table.js';

/**
 * @typedef {import('./table.js').Table} Table
 * @typedef {{levels: number, engines: string[], has_match: boolean}} Setup
 */

const SIDES = [0, 1];

/** @type {(side: number) => string} */
export const playerName = (side) => select(`player-${side}`).selectedOptions[0].text;

/** @type {(setup: Setup) => HTMLOptionElement[]} */
const choicesOf = ({ levels, engines }) => [
  html('option', { value: PERSON }, 'Person'),
  ...Array.from({ length: levels }, (_, i) =>
    html('option', { value: `level:${i + 1}` }, i + 1 < levels ? `Pentad, level ${i + 1}` : 'Pentad, full strength')),
  ...engines.map((name, i) => html('option', { value: `engine:${i}` }, name)),
];

/** @type {(table: Table) => string} */
const statusOf = (table) => {
  const mover = COLORS[table.game.turn];
  if (table.ending) return `${endingText(table.ending)}.`;
  if (table.isThinking) return `${mover} is thinking…`;
  return table.isPaused && !table.isPersonsTurn ? `${mover} to move. Paused.` : `${mover} to move.`;
};

/** @param {Table} table */
function drawClocks(table) {
  for (const side of SIDES) part(`clock-${side}`).textContent = table.clocks.text(side);
}

/** @param {Table} table */
function draw(table) {
  const { game, ending } = table;
  part('variant').textContent = `${capitalised(game.rule)}, ${game.size.replace('x', ' × ')}`;
  for (const side of SIDES) {
    const choice = select(`player-${side}`);
    choice.value = table.players[side];
    choice.options[0].text = [game.black, game.white][side] || 'Person';
    part(`seat-${side}`).classList.toggle('to-move', !ending && game.turn === side);
  }
  drawClocks(table);
  part('status').textContent = statusOf(table);
  part('status').classList.toggle('over', ending !== null);
  select('turn').value = `${table.turnMs}`;
  button('undo').disabled = game.current === 0 && !game.node.ending;
  button('redo').disabled = game.nextOf(game.current) === undefined;
  button('hint').disabled = button('resign').disabled = ending !== null;
  button('move-now').disabled = ending !== null || table.isPersonsTurn;
  button('move-now').textContent = table.isPaused && !table.isPersonsTurn && !ending ? 'Go on' : 'Move now';
}

/**
 * @param {Table} table
 * @param {Setup} setup
 */
export function showSeats(table, setup) {
  for (const side of SIDES) {
    const choice = select(`player-${side}`);
    choice.replaceChildren(...choicesOf(setup));
    choice.onchange = () => table.seat(side, choice.value);
    // The server may have been started again with fewer engines.
    if (![...choice.options].some(({ value }) => value === table.players[side])) table.players[side] = PERSON;
  }
  select('turn').onchange = () => {
    table.turnMs = Number(select('turn').value);
    table.changed();
  };
  button('undo').onclick = () => table.step(-1);
  button('redo').onclick = () => table.step(1);
  button('move-now').onclick = () => table.moveNow();
  button('resign').onclick = () => table.resign();
  table.addEventListener('change', () => draw(table));
  setInterval(() => {
    table.checkClock();
    drawClocks(table);
  }, 200);
}
