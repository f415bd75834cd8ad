// Version 1 kept a single game: a tab's own in its session storage, and the last one in local storage.
import { Game } from './game.js';
import { checked } from './library.js';
import { newFacts } from './sitting.js';
import { PERSON } from './state.js';

/**
 * @typedef {object} OldNode
 * @property {number} parent
 * @property {string} move
 * @property {string} comment
 * @property {import('./game.js').Ending} [ending]
 * @property {Pick<import('./game.js').Remark, 'chance' | 'best' | 'mistake'>} [remark] Its mistake is that of the move which leads here.
 * @property {number} [next]
 */

const KEY = 'pentad-table';

// The same text moves in only once, however many tabs hold it.
/** @type {(text: string) => string} */
const idOf = (text) => `v1-${[...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(16)}`;

/** @type {(game: Game, nodes: OldNode[]) => void} */
const takeReviews = (game, nodes) =>
  game.nodes.forEach(({ children }, end) => {
    if (!nodes[end].remark || children.some((child) => nodes[child].remark)) return;
    game.reviews[end] = game.pathTo(end).flatMap((node, ply, path) => {
      const [{ remark }, played] = [nodes[node], path[ply + 1]];
      return remark ? [{ ...remark, node, played, mistake: nodes[played]?.remark?.mistake ?? '' }] : [];
    });
  });

/** @type {(text: string, engineIds: string[]) => import('./state.js').Facts} */
const parse = (text, engineIds) => {
  const old = JSON.parse(text);
  if (old.version !== 1) throw new Error('the version is unknown');
  /** @type {OldNode[]} */
  const nodes = old.game.nodes;
  const game = new Game({ ...old.game, nodes: nodes.map(({ parent, move, comment, next }) => [parent, move, comment, { next }]) });
  takeReviews(game, nodes);
  // People could play on after an ending. Then it becomes a variation.
  const line = game.line;
  nodes.forEach(({ ending }, node) => {
    game.current = node;
    if (ending) game.end(ending);
  });
  game.goTo(line[line.length - 1]);
  game.current = old.game.current;
  /** @type {(player: string) => string} */
  const seat = (player) => {
    const id = engineIds[Number(player.split(':')[1])];
    return !player.startsWith('engine:') ? player : id ? `engine:${id}` : PERSON;
  };
  const { clocks: { limit, increment, used }, players, turnMs, isPaused } = old;
  const clock = { limit, increment, before: used };
  return checked(newFacts({ id: idOf(text), game, players: players.map(seat), clock, turnMs, isPaused }));
};

/**
 * The old key goes only once its game is stored anew.
 * @param {import('./library.js').Library} library
 * @param {(() => Storage)[]} storages
 * @param {string[]} engineIds In the order of the command line, by which version 1 knew them.
 * @param {(text: string) => void} warn
 * @returns {string | undefined} The id of the game in the last storage that has one.
 */
export function moveOldGamesIn(library, storages, engineIds, warn) {
  let last;
  for (const storage of storages) {
    let text = null;
    try {
      text = storage().getItem(KEY);
      if (text === null) continue;
      const facts = parse(text, engineIds);
      if (!library.has(facts.id)) library.saveEdit(facts);
      last = facts.id;
      if (library.isStored(facts.id)) storage().removeItem(KEY);
    } catch {
      if (text !== null) warn('The game that an earlier Pentad stored is damaged and cannot be shown. It is left as it is.');
    }
  }
  return last;
}
