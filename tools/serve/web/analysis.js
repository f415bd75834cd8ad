// Hints, the live list of the best moves, and a proved win.
import { Task, ask, stream } from './api.js';
import { button, clickable, complain, html, input, part } from './dom.js';

/**
 * @typedef {{chance: number, mate: number | null, pv: string[]}} Line
 * @typedef {{line: string[], by: string}} Proof
 * @typedef {{depth: number, nodes: number, lines: Line[], proof?: Proof}} Finding
 * @typedef {import('./board.js').Suggestion} Suggestion
 */

const LINES = 4;
const LEAD_OVER_POOR_MOVE = 0.12;

/** @type {(line: Line) => string} */
const verdictOf = ({ chance, mate }) =>
  mate === null ? `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%` : `${mate > 0 ? '+' : '−'}M${Math.abs(mate)}`;

export class Analysis {
  #table;
  #redraw;
  #search = new Task();
  #hintSearch = new Task();
  #hint = '';
  /** @type {Line[]} */
  #lines = [];
  /** @type {Proof | null} */
  #proof = null;
  #proofStep = 0;
  #previewed = -1;

  /**
   * @param {import('./table.js').Table} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.#table = table;
    this.#redraw = redraw;
    table.addEventListener('leave', () => this.#clear());
    table.addEventListener('position', () => this.#analyse().catch(complain));
    input('analyse').onchange = () => this.#analyse().catch(complain);
    button('hint').onclick = () => this.#askForHint().catch(complain);
    button('proof-back').onclick = () => this.#stepProof(-1);
    button('proof-next').onclick = () => this.#stepProof(1);
    part('lines').onpointerleave = () => this.#preview(-1);
  }

  /** @returns {Pick<import('./board.js').Picture, 'ghosts' | 'suggestions'>} */
  get marks() {
    const shown = this.#lines[this.#previewed]?.pv ?? this.#proof?.line.slice(0, this.#proofStep) ?? [];
    const turn = this.#table.game.turn;
    if (shown.length > 0) return { ghosts: shown.map((cell, i) => ({ cell, side: (turn + i) % 2, label: `${i + 1}` })) };
    if (this.#hint) return { suggestions: [{ cell: this.#hint, label: 'hint', kind: 'best' }] };
    return {
      suggestions: this.#lines.map((line, rank) => ({
        cell: line.pv[0],
        label: verdictOf(line),
        kind: rank === 0 ? 'best' : this.#lines[0].chance - line.chance < LEAD_OVER_POOR_MOVE ? 'good' : 'poor',
      })),
    };
  }

  #clear() {
    this.#search.stop();
    this.#hintSearch.stop();
    this.#hint = '';
    this.#lines = [];
    this.#proof = null;
    this.#proofStep = 0;
    this.#previewed = -1;
    part('depth').textContent = '';
    part('proof').hidden = true;
    part('lines').replaceChildren();
  }

  async #askForHint() {
    const request = { ...this.#table.game.position, level: 10, turn_ms: 700 };
    /** @type {{move: string}} */
    const answer = await ask('move', request, this.#hintSearch.restart());
    this.#hint = answer.move;
    this.#redraw();
  }

  async #analyse() {
    this.#clear();
    this.#redraw();
    if (!input('analyse').checked || this.#table.ruling.ending) return;
    /** @type {AsyncGenerator<Finding>} */
    const findings = stream('analyse', { ...this.#table.game.position, lines: LINES }, this.#search.restart());
    for await (const finding of findings) {
      if (finding.proof) {
        this.#proof = finding.proof;
        this.#stepProof(0);
      } else {
        this.#showLines(finding);
      }
    }
  }

  /** @param {Finding} finding */
  #showLines({ depth, lines }) {
    this.#lines = lines;
    part('depth').textContent = `depth ${depth}`;
    const list = part('lines');
    while (list.children.length < lines.length) list.append(html('li', {}, this.#lineButton(list.children.length)));
    lines.forEach((line, rank) =>
      list.children[rank].firstElementChild?.replaceChildren(
        html('b', {}, line.pv[0]),
        html('span', { class: 'chance' }, verdictOf(line)),
        html('span', { class: 'quiet' }, line.pv.slice(1).join(' '))));
    this.#redraw();
  }

  /** @param {number} rank */
  #lineButton(rank) {
    const element = clickable({}, () => this.#table.playByHand(this.#lines[rank].pv[0]));
    element.onpointerenter = element.onfocus = () => this.#preview(rank);
    element.onblur = () => this.#preview(-1);
    return element;
  }

  /** @param {number} rank */
  #preview(rank) {
    this.#previewed = rank;
    this.#redraw();
  }

  /** @param {number} change */
  #stepProof(change) {
    if (!this.#proof) return;
    const { line, by } = this.#proof;
    const step = (this.#proofStep = Math.min(Math.max(this.#proofStep + change, 0), line.length));
    part('proof').hidden = false;
    part('proof-text').textContent =
      step === 0 ? `Proved: a win by ${by}` : `Step ${step} of ${line.length}: ${line[step - 1]}`;
    this.#redraw();
  }
}
