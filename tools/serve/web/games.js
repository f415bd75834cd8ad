// The list of the user's games.
import { visit } from './address.js';
import { clickable, html, part } from './dom.js';
import { endingText } from './game.js';
import { playerName, variantText } from './seats.js';

/**
 * @param {import('./library.js').Kept} kept
 * @param {import('./keeper.js').Keeper} keeper
 * @param {boolean} isStored
 */
function rowOf(kept, keeper, isStored) {
  const { id, game, outcome, changed } = kept;
  const players = `${playerName(kept, 0)} – ${playerName(kept, 1)}`;
  const name = html('input', { type: 'text', value: kept.name, placeholder: players, 'aria-label': 'Name' });
  name.oninput = () => keeper.rename(id, name.value.trim());
  const moves = game.nodes[game.line.at(-1) ?? 0].number;
  const facts = [
    kept.name && players,
    variantText(game),
    `${moves} ${moves === 1 ? 'move' : 'moves'}`,
    outcome && endingText(outcome),
    new Date(changed).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
    !isStored && 'not stored',
  ];
  const open = clickable({ class: 'primary' }, () => visit({ game: id }), 'Open');
  /** @type {(() => void) | null} */
  let restore = null;
  const remove = clickable({}, () => {
    restore = restore ? (restore(), null) : keeper.remove(id);
    row.classList.toggle('deleted', (name.disabled = open.disabled = restore !== null));
    remove.textContent = restore ? 'Restore' : 'Delete';
  }, 'Delete');
  const row = html('li', {}, html('div', {}, name, html('p', { class: 'quiet' }, facts.filter(Boolean).join(' · '))), open, remove);
  return row;
}

/**
 * @param {import('./library.js').Library} library
 * @param {import('./keeper.js').Keeper} keeper
 */
export function showGames(library, keeper) {
  keeper.save();
  const games = library.list();
  part('no-games').hidden = games.length > 0;
  part('games').replaceChildren(...games.map((kept) => rowOf(kept, keeper, library.isStored(kept.id))));
}
