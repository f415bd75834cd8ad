// The crosstable and games of the server's match folder, kept fresh while they are in view.
import { ask } from './api.js';
import { causeOf, clickable, html, part } from './dom.js';
import { Game, endingText } from './game.js';

/**
 * @typedef {{name: string, wins: number, draws: number, losses: number, forfeits: number,
 *   elo: number | null, elo_error: number | null, against: number[][]}} Engine
 * @typedef {import('./game.js').Variant & {number: number, black: string, white: string,
 *   moves: string[], ending: import('./game.js').Ending}} PlayedGame
 * @typedef {{count: number, engines: Engine[], games: PlayedGame[]}} Match
 */

const REFRESH_MS = 2000;

/** @type {(id: string, titles: string[], rows: (string | Node)[][]) => void} */
const fillTable = (id, titles, rows) =>
  part(id).replaceChildren(
    html('tr', {}, ...titles.map((title) => html('th', {}, title))),
    ...rows.map((row) => html('tr', {}, ...row.map((cell) => html('td', {}, cell)))));

/** @type {(engine: Engine, index: number) => string[]} */
const standingOf = ({ name, wins, draws, losses, forfeits, elo, elo_error: error, against }, index) => {
  const games = wins + draws + losses;
  const rating = elo === null || error === null ? '' : `${elo > 0 ? '+' : ''}${Math.round(elo)} ± ${Math.round(error)}`;
  return [
    `${index + 1}`, name, index === 0 ? '0' : rating,
    games > 0 ? `${((100 * (wins + draws / 2)) / games).toFixed(1)}%` : '',
    ...against.map(([won, drawn, lost]) => (won + drawn + lost > 0 ? `+${won} =${drawn} −${lost}` : '')),
    `${forfeits}`,
  ];
};

/** @type {(match: Match, replay: (game: Game) => void) => void} */
const draw = ({ count, engines, games }, replay) => {
  part('match-title').textContent = `${count} games${count > games.length ? `; the last ${games.length} are listed` : ''}`;
  fillTable('crosstable', ['#', 'Engine', 'Elo', 'Score', ...engines.map((_, i) => `Against ${i + 1}`), 'Forfeits'],
    engines.map(standingOf));
  fillTable('match-games', ['', '#', 'Black', 'White', 'Result', 'Moves'], games.sort((a, b) => b.number - a.number).map((played) => {
    const show = () => {
      const game = Game.after(played, played.moves);
      game.node.ending = played.ending;
      replay(game);
    };
    return [clickable({}, show, 'Replay'), `${played.number}`, played.black, played.white,
      endingText(played.ending), `${played.moves.length}`];
  }));
};

/**
 * @param {(game: Game) => void} replay
 * @param {AbortSignal} signal Aborted when the page is left.
 */
export async function watchMatch(replay, signal) {
  for (let shownCount = -1; !signal.aborted; await new Promise((wake) => setTimeout(wake, REFRESH_MS))) {
    try {
      /** @type {Match} */
      const match = await ask('match', {}, signal);
      if (match.count !== shownCount) draw(match, replay);
      shownCount = match.count;
    } catch (error) {
      if (!signal.aborted) part('match-title').textContent = causeOf(error);
      shownCount = -1;
    }
  }
}
