// Setting up a position, stone by stone.
import { ask } from './api.js';
import { button, complain, notify, part, select } from './dom.js';
import { Game } from './game.js';

export class Editor {
  #table;
  #redraw;
  /** @type {import('./board.js').Stone[] | null} */
  stones = null;

  /**
   * @param {import('./table.js').Table} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.#table = table;
    this.#redraw = redraw;
    button('setup').onclick = () => {
      table.pause();
      this.#show(table.game.moves.map((cell, ply) => ({ cell, side: ply % 2 })));
      notify('Click a cell to place or remove a stone. Black moves next if the counts are equal.');
    };
    button('setup-clear').onclick = () => this.#show([]);
    button('setup-cancel').onclick = () => this.#show(null);
    button('setup-done').onclick = () => this.#finish().catch(complain);
    select('setup-color').onchange = redraw;
    table.addEventListener('leave', () => this.#show(null));
  }

  get side() {
    return Number(select('setup-color').value);
  }

  /** @param {string} cell */
  toggle(cell) {
    const others = (this.stones ?? []).filter((stone) => stone.cell !== cell);
    this.#show(others.length === this.stones?.length ? [...others, { cell, side: this.side }] : others);
  }

  /** @param {import('./board.js').Stone[] | null} stones */
  #show(stones) {
    if (this.stones && !stones) notify('');
    this.stones = stones;
    part('setup-buttons').hidden = stones === null;
    part('game-buttons').hidden = stones !== null;
    this.#redraw();
  }

  async #finish() {
    const [black, white] = [0, 1].map((side) =>
      this.stones?.filter((stone) => stone.side === side).map((stone) => stone.cell).join(''));
    const { variant } = this.#table.game;
    /** @type {{moves: string[]}} */
    const { moves } = await ask('arrange', { ...variant, black, white });
    this.#table.study(Game.after(variant, moves));
  }
}
