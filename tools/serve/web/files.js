// Games come and go as files, pasted text and links. The server reads and writes the formats.
import { ask } from './api.js';
import { button, causeOf, complain, find, html, input, notify, part } from './dom.js';
import { Game } from './game.js';
import { playerName } from './seats.js';

/**
 * @typedef {import('./table.js').Table} Table
 * @typedef {import('./game.js').Variant & {black: string, white: string, games: number,
 *   ending: import('./game.js').Ending | null, nodes: [number, string, string][]}} OpenedGame
 */

const LARGEST_FILE = 900_000;

/** @type {(table: Table, text: string, name?: string, variant?: import('./game.js').Variant) => Promise<void>} */
const load = async (table, text, name = '', variant = table.game.variant) => {
  /** @type {OpenedGame} */
  const opened = await ask('open', { ...variant, text, name });
  const game = new Game({ ...opened, nodes: opened.nodes.map(([parent, move, comment]) => ({ parent, move, comment })) });
  game.goTo(game.mainLineEnd);
  game.node.ending = opened.ending ?? undefined;
  notify(opened.games > 1 ? `This is the first of ${opened.games} games.` : '');
  table.study(game);
};

/** @type {(table: Table, file: File) => Promise<void>} */
const open = async (table, file) => {
  try {
    if (file.size > LARGEST_FILE) throw new Error(`a file may have at most ${LARGEST_FILE / 1000} KB`);
    await load(table, await file.text(), file.name);
  } catch (error) {
    notify(`${file.name}: ${causeOf(error)}`);
  }
};

// A psq file holds one line, so it gets the one on the board.
/** @type {(table: Table, format: string) => Promise<void>} */
const save = async (table, format) => {
  const whole = table.game;
  const game = format === 'sgf' ? whole : Game.after(whole.variant, whole.movesOf(whole.line));
  /** @type {{text: string}} */
  const { text } = await ask('save', {
    ...game.variant,
    ...game.nodes[game.mainLineEnd].ending,
    format,
    black: whole.black || playerName(0),
    white: whole.white || playerName(1),
    nodes: game.nodes.map(({ parent, move, comment }) => [parent, move, comment]),
  });
  const href = URL.createObjectURL(new Blob([text]));
  html('a', { href, download: `game.${format}` }).click();
  URL.revokeObjectURL(href);
};

/** @type {(table: Table) => Promise<void>} */
const copyLink = async (table) => {
  const link = `${location.origin}/#${new URLSearchParams(table.game.position)}`;
  await navigator.clipboard.writeText(link);
  notify(`Copied ${link}`);
};

// The link is then taken out of the address, or a reload would go back to it.
/** @type {(table: Table) => Promise<void>} */
export const followLink = async (table) => {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has('moves')) return;
  history.replaceState(null, '', location.pathname);
  const variant = { rule: link.get('rule') ?? 'freestyle', size: link.get('size') ?? '15' };
  await load(table, link.get('moves') || '(;)', '', variant);
};

/** @param {Table} table */
export function offerFiles(table) {
  const picker = input('file');
  button('open').onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.[0]) open(table, picker.files[0]);
    picker.value = '';
  };
  button('save-sgf').onclick = () => save(table, 'sgf').catch(complain);
  button('save-psq').onclick = () => save(table, 'psq').catch(complain);
  button('copy-link').onclick = () => copyLink(table).catch(complain);

  const dialog = find('paste-dialog', HTMLDialogElement);
  button('paste').onclick = () => {
    part('paste-error').textContent = '';
    dialog.showModal();
  };
  button('paste-cancel').onclick = () => dialog.close();
  part('paste-form').onsubmit = (event) => {
    event.preventDefault();
    load(table, find('paste-text', HTMLTextAreaElement).value).then(
      () => dialog.close(),
      (error) => (part('paste-error').textContent = causeOf(error)));
  };
}
