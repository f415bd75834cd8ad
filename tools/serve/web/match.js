// The standings and games of the server's match folder, kept fresh while they are in view. The server words all figures.
import { ask } from './api.js';
import { causeOf, clickable, complain, html, part } from './dom.js';
import { Game, endingText } from './game.js';
import { toStudy } from './sitting.js';

/**
 * @typedef {import('./game.js').Variant & {id: string, number: number, black: string, white: string,
 *   moves: string[], ending: import('./game.js').Ending}} PlayedGame
 * @typedef {{count: number, table: string[][], remarks: string, games: PlayedGame[]}} Match
 * @typedef {(choices: Partial<import('./state.js').Facts>) => void} AddGame
 */

const REFRESH_MS = 2000;

/** @type {(text: string, wraps?: boolean) => HTMLElement} */
const cellOf = (text, wraps = false) => html('td', { class: wraps ? 'text' : '' }, text);

/** @type {(played: PlayedGame, addGame: AddGame) => Promise<void>} */
const replay = async (played, addGame) => {
  /** @type {{nodes: import('./game.js').Row[]}} */
  const { nodes } = await ask('match', { game: played.id });
  const game = new Game({ ...played, nodes });
  game.goTo(game.mainLineEnd);
  game.end(played.ending);
  addGame(toStudy(game, `Match game ${played.number}`));
};

/** @type {(played: PlayedGame, addGame: AddGame) => HTMLElement} */
const rowOf = (played, addGame) =>
  html('tr', { id: `played-${played.id}` },
    html('td', {}, clickable({}, () => replay(played, addGame).catch(complain), 'Replay')), cellOf(`${played.number}`),
    cellOf(played.black, true), cellOf(played.white, true), cellOf(endingText(played.ending), true), cellOf(`${played.moves.length}`));

// A row that is there stays there, and so keeps the focus.
/** @type {(games: PlayedGame[], addGame: AddGame) => void} */
const listGames = (games, addGame) => {
  const list = part('match-rows');
  games.sort((a, b) => b.number - a.number);
  const rows = games.map((played) => document.getElementById(`played-${played.id}`) ?? rowOf(played, addGame));
  const wanted = new Set(/** @type {Element[]} */ (rows));
  for (const row of [...list.children]) if (!wanted.has(row)) row.remove();
  rows.forEach((row, place) => list.children[place] === row || list.insertBefore(row, list.children[place] ?? null));
};

/** @type {(match: Match, addGame: AddGame) => void} */
const draw = ({ count, table: [titles = [], ...rows], remarks, games }, addGame) => {
  const listed = count > games.length ? `; the last ${games.length} are listed` : '';
  part('match-title').textContent = count === 0 ? 'No games yet' : `${count} ${count === 1 ? 'game' : 'games'}${listed}`;
  part('crosstable').replaceChildren(
    html('tr', {}, ...titles.map((title) => html('th', {}, title))),
    ...rows.map((row) => html('tr', {}, ...row.map((text, column) => cellOf(text, ['Engine', 'Forfeits'].includes(titles[column]))))));
  part('match-remarks').textContent = remarks;
  listGames(games, addGame);
};

/**
 * @param {AddGame} addGame
 * @param {AbortSignal} signal Aborted when the page is left.
 */
export async function watchMatch(addGame, signal) {
  for (let shown = ''; !signal.aborted; await new Promise((wake) => setTimeout(wake, REFRESH_MS))) {
    try {
      /** @type {Match} */
      const match = await ask('match', {}, signal);
      const content = JSON.stringify([match.table, match.remarks]);
      if (content !== shown) draw(match, addGame);
      shown = content;
    } catch (error) {
      if (!signal.aborted) part('match-title').textContent = causeOf(error);
      shown = '';
    }
  }
}
