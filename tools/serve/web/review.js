// The review of a line: the graph of Black's chances, and the mistakes. Each line has its own.
import { Task, stream } from './api.js';
import { button, clickable, complain, find, html, part, pointIn, svg } from './dom.js';
import { COLORS } from './game.js';

/**
 * @typedef {import('./game.js').Game} Game
 * @typedef {import('./game.js').Remark} Remark
 */

const WIDTH = 360;
const HEIGHT = 84;
const PADDING = 5;

/** @type {(game: Game) => Map<number, Remark['mistake']>} A move is judged by the line that it belongs to, not by a variation of it. */
export const mistakesOf = (game) => {
  const mistakes = new Map();
  for (const [end, remarks] of Object.entries(game.reviews)) {
    let fork = Number(end);
    while (fork > 0 && game.nodes[game.nodes[fork].parent].children[0] === fork) fork = game.nodes[fork].parent;
    for (const { played, mistake } of remarks) if (played !== undefined && played >= fork) mistakes.set(played, mistake);
  }
  return mistakes;
};

export class Review {
  #sitting;
  #showBetter;
  #task = new Task();
  #graph = find('graph', SVGSVGElement);
  /** @type {Game | null} */
  #reviewing = null;
  #listed = '';

  /**
   * @param {import('./sitting.js').Sitting} sitting
   * @param {(cell: string) => void} showBetter
   */
  constructor(sitting, showBetter) {
    this.#sitting = sitting;
    this.#showBetter = showBetter;
    sitting.addEventListener('change', () => this.#draw());
    button('review').onclick = () => (this.#reviewing ? this.#task.stop() : this.#run());
    this.#graph.onclick = (event) => {
      const line = sitting.game.line;
      const place = Math.round((pointIn(this.#graph, event).x / WIDTH) * (line.length - 1));
      if (place in line) sitting.goTo(line[place]);
    };
  }

  async #run() {
    const game = (this.#reviewing = this.#sitting.game);
    const end = game.line.at(-1) ?? 0;
    const { request, moveNodes } = game.positionAt(end);
    /** @type {Remark[]} */
    const remarks = [];
    const signal = this.#task.restart();
    this.#sitting.hold('review', true);
    try {
      /** @type {AsyncGenerator<Remark & {ply: number}>} */
      const answers = stream('review', request, signal);
      for await (const { ply, chance, best, mistake } of answers) {
        const played = moveNodes.at(ply);
        remarks.unshift({ node: played === undefined ? end : game.nodes[played].parent, chance, best, played, mistake });
        this.#sitting.edit(() => (game.reviews[end] = remarks));
      }
    } catch (error) {
      complain(error);
    }
    this.#reviewing = null;
    this.#sitting.hold('review', false);
  }

  #draw() {
    const { game } = this.#sitting;
    if (this.#reviewing && this.#reviewing !== game) this.#task.stop();
    const line = game.line;
    button('review').textContent = this.#reviewing ? 'Stop review' : 'Review game';
    button('review').disabled = line.length < 2;

    /** @type {(node: number) => number} */
    const xOf = (node) => (line.indexOf(node) / Math.max(line.length - 1, 1)) * WIDTH;
    /** @type {(remark: Remark) => number} */
    const yOf = ({ chance }) => PADDING + (1 - chance) * (HEIGHT - 2 * PADDING);
    const remarks = game.reviews[line.filter((node) => node in game.reviews).at(-1) ?? -1] ?? [];
    const outline = remarks.map((remark) => `L${xOf(remark.node)} ${yOf(remark)}`).join('');
    this.#graph.classList.toggle('gone', remarks.length === 0);
    this.#graph.replaceChildren(
      svg('path', { class: 'area', d: `M${xOf(remarks[0]?.node ?? 0)} ${HEIGHT}${outline}V${HEIGHT}Z` }),
      svg('path', { class: 'even', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
      svg('path', { class: 'now', d: `M${xOf(game.current)} 0V${HEIGHT}` }),
      ...remarks.flatMap(({ mistake }, i) =>
        (mistake ? [svg('circle', { class: mistake, cx: xOf(remarks[i + 1].node), cy: yOf(remarks[i + 1]), r: 4 })] : [])),
    );
    this.#list(remarks.filter(({ mistake }) => mistake).reverse());
  }

  /** @param {Remark[]} mistakes They are left alone while they stay the same, and so keep the focus. */
  #list(mistakes) {
    const listed = JSON.stringify([this.#sitting.facts.id, mistakes]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    part('mistakes').replaceChildren(...mistakes.map(({ node, played = 0, best, mistake }) => {
      const { number, turn, move } = this.#sitting.game.nodes[played];
      const verdict = mistake === 'deciding' ? 'lost the game' : 'was a mistake';
      const show = () => {
        this.#sitting.goTo(node);
        this.#showBetter(best);
      };
      return html('li', {}, clickable({ class: mistake }, show, `${number}. ${COLORS[1 - turn]}'s ${move} ${verdict}; try ${best}`));
    }));
  }
}
