// The review of a whole game: the graph of Black's chances, and the mistakes.
import { Task, stream } from './api.js';
import { button, clickable, complain, find, html, part, pointIn, svg } from './dom.js';
import { COLORS } from './game.js';

const WIDTH = 360;
const HEIGHT = 84;
const PADDING = 5;

export class Review {
  #table;
  #task = new Task();
  #graph = find('graph', SVGSVGElement);
  /** @type {import('./game.js').Game | null} */
  #reviewing = null;

  /** @param {import('./table.js').Table} table */
  constructor(table) {
    this.#table = table;
    table.addEventListener('change', () => this.#draw());
    button('review').onclick = () => (this.#reviewing ? this.#task.stop() : this.#run());
    this.#graph.onclick = (event) => {
      const line = table.game.line;
      const ply = Math.round((pointIn(this.#graph, event).x / WIDTH) * (line.length - 1));
      if (ply in line) table.goTo(line[ply]);
    };
  }

  async #run() {
    const game = (this.#reviewing = this.#table.game);
    const line = game.line;
    this.#table.pause();
    try {
      /** @type {AsyncGenerator<import('./game.js').Remark & {ply: number}>} */
      const remarks = stream('review', { ...game.variant, moves: game.movesOf(line).join('') }, this.#task.restart());
      for await (const { ply, chance, best, mistake } of remarks) {
        game.nodes[line[ply]].remark = { chance, best, mistake: '' };
        const next = game.nodes[line[ply + 1]]?.remark;
        if (next) next.mistake = mistake;
        this.#table.changed();
      }
    } catch (error) {
      complain(error);
    }
    this.#reviewing = null;
    this.#draw();
  }

  #draw() {
    const game = this.#table.game;
    if (this.#reviewing && this.#reviewing !== game) this.#task.stop();
    const line = game.line;
    button('review').textContent = this.#reviewing ? 'Stop review' : 'Review game';
    button('review').disabled = line.length < 2;

    /** @type {(ply: number) => number} */
    const xOf = (ply) => (ply / Math.max(line.length - 1, 1)) * WIDTH;
    const points = line.flatMap((node, ply) => {
      const { remark, move, parent } = game.nodes[node];
      if (!remark) return [];
      const y = PADDING + (1 - remark.chance) * (HEIGHT - 2 * PADDING);
      return [{ ...remark, ply, move, parent, x: xOf(ply), y }];
    });
    const mistakes = points.filter((point) => point.mistake);
    const outline = points.map(({ x, y }) => `L${x} ${y}`).join('');
    this.#graph.classList.toggle('gone', points.length === 0);
    this.#graph.replaceChildren(
      svg('path', { class: 'area', d: `M${points[0]?.x ?? 0} ${HEIGHT}${outline}V${HEIGHT}Z` }),
      svg('path', { class: 'even', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
      svg('path', { class: 'now', d: `M${xOf(game.moves.length)} 0V${HEIGHT}` }),
      ...mistakes.map(({ x, y, mistake }) => svg('circle', { class: mistake, cx: x, cy: y, r: 4 })),
    );
    part('mistakes').replaceChildren(...mistakes.reverse().map(({ ply, move, parent, mistake }) => {
      const verdict = mistake === 'deciding' ? 'lost the game' : 'was a mistake';
      const text = `${ply}. ${COLORS[1 - (ply % 2)]}'s ${move} ${verdict}; try ${game.nodes[parent].remark?.best}`;
      return html('li', {}, clickable({ class: mistake }, () => this.#table.goTo(parent), text));
    }));
  }
}
