// Setting up a position, stone by stone. It becomes a game of its own.
import { ask } from './api.js';
import { button, complain, notify, part, select } from './dom.js';
import { Game, SIDES } from './game.js';
import { toStudy } from './sitting.js';

/** @typedef {import('./sitting.js').Sitting} Sitting */

export const draftSide = () => Number(select('setup-color').value);

/** @type {(sitting: Sitting, change: Partial<import('./state.js').Draft>) => void} */
const redraft = (sitting, change) => sitting.edit((facts) => (facts.draft = { stones: [], turn: '', ...facts.draft, ...change }));

/** @type {(sitting: Sitting, cell: string) => void} */
export const toggleStone = (sitting, cell) => {
  const stones = sitting.facts.draft?.stones ?? [];
  const others = stones.filter((stone) => stone.cell !== cell);
  redraft(sitting, { stones: others.length === stones.length ? [...others, { cell, side: draftSide() }] : others });
};

/** @type {(variant: import('./game.js').Variant, draft: import('./state.js').Draft) => Promise<Game>} */
const gameOf = async (variant, { stones, turn: chosen }) => {
  const blacksLead = stones.reduce((lead, { side }) => lead + 1 - 2 * side, 0);
  const turn = chosen || (blacksLead === 1 ? 'white' : 'black');
  /** @type {[string, string][]} */
  const setup = stones.map(({ cell, side }) => [cell, SIDES[side]]);
  const game = new Game({ ...variant, nodes: [[-1, '', '', { setup, turn, to_move: turn }]] });
  /** @type {import('./state.js').Ruling} */
  const { ending } = await ask('position', game.position.request);
  if (ending) throw new Error(`a game with these stones is already over: ${ending.reason}`);
  return game;
};

/**
 * @param {Sitting} sitting
 * @param {(choices: Partial<import('./state.js').Facts>) => void} addGame
 * @param {() => void} redraw
 */
export function offerSetUp(sitting, addGame, redraw) {
  const close = () => sitting.edit((facts) => (facts.draft = null));
  const finish = async () => {
    const { draft, game } = sitting.facts;
    const setUp = draft && await gameOf(game.variant, draft);
    if (!setUp || sitting.facts.draft !== draft) return;
    notify('');
    close();
    addGame(toStudy(setUp, 'Set-up position'));
  };
  button('setup').onclick = () => redraft(sitting, { stones: sitting.game.position.stones.map(({ cell, side }) => ({ cell, side })) });
  button('setup-clear').onclick = () => redraft(sitting, { stones: [] });
  button('setup-cancel').onclick = close;
  button('setup-done').onclick = () => finish().catch(complain);
  select('setup-color').onchange = redraw;
  select('setup-turn').onchange = () => redraft(sitting, { turn: select('setup-turn').value });
  sitting.addEventListener('change', () => {
    const { draft } = sitting.facts;
    part('setup-buttons').hidden = draft === null;
    part('game-buttons').hidden = draft !== null;
    select('setup-turn').value = draft?.turn ?? '';
    for (const card of document.querySelectorAll('aside .card + .card')) card.toggleAttribute('inert', draft !== null);
  });
}
