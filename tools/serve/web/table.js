// The game in hand: whose turn it is, who plays which side, and the engines' moves.
// It sends `leave` when a position is left, `position` once the server has ruled on the next one,
// and `change` after anything at all.
import { Task, ask } from './api.js';
import { Clocks } from './clocks.js';
import { complain, notify } from './dom.js';
import { COLORS, Game } from './game.js';

/**
 * @typedef {import('./game.js').Ending} Ending
 * @typedef {{ending: Ending | null, row: string[], forbidden: string[]}} Ruling
 */

// A player is this, `level:N` or `engine:N`.
export const PERSON = 'person';

const STORE = 'pentad-table';
const STORE_VERSION = 1;
const NO_RULING = { ending: null, row: [], forbidden: [] };

export class Table extends EventTarget {
  game = new Game({ rule: 'freestyle', size: '15x15' });
  players = [PERSON, 'level:4'];
  clocks = new Clocks();
  turnMs = 1000;

  // Looking back at a game stops the engines and the clocks, until somebody moves.
  isPaused = false;

  /** @type {Ruling} */
  ruling = NO_RULING;
  /** @type {Promise<unknown>} */
  #ruled = Promise.resolve();
  #rulingTask = new Task();
  #moveTask = new Task();
  #moveId = '';

  get ending() {
    return this.ruling.ending ?? this.game.node.ending ?? null;
  }

  get isThinking() {
    return this.#moveId !== '';
  }

  get isPersonsTurn() {
    return this.players[this.game.turn] === PERSON;
  }

  // A tab keeps its own game through a reload; a new tab starts with the last one.
  restore() {
    const stored = JSON.parse(sessionStorage.getItem(STORE) ?? localStorage.getItem(STORE) ?? '{}');
    if (stored.version !== STORE_VERSION) return;
    const { players, turnMs, isPaused } = stored;
    Object.assign(this, { players, turnMs, isPaused, game: new Game(stored.game), clocks: new Clocks(stored.clocks) });
  }

  store() {
    const { game, players, clocks, turnMs, isPaused } = this;
    const text = JSON.stringify({ version: STORE_VERSION, game, players, clocks, turnMs, isPaused });
    sessionStorage.setItem(STORE, text);
    localStorage.setItem(STORE, text);
  }

  changed() {
    this.dispatchEvent(new Event('change'));
    this.store();
  }

  /**
   * @param {Game} game
   * @param {string[]} players
   * @param {Clocks} clocks
   */
  begin(game, players, clocks) {
    Object.assign(this, { game, players, clocks, isPaused: false });
    this.showPosition();
  }

  /** @param {Game} game Somebody else's, to look at. */
  study(game) {
    Object.assign(this, { game, players: [PERSON, PERSON], clocks: new Clocks() });
    this.goTo(game.current);
  }

  /**
   * @param {number} side
   * @param {string} player
   */
  seat(side, player) {
    this.players[side] = player;
    this.game[side === 0 ? 'black' : 'white'] = '';
    if (side === this.game.turn) this.goOn();
    else this.changed();
  }

  /** @param {number} node */
  goTo(node) {
    // After a loss on time, the game can go on only without a limit.
    if (this.clocks.limit > 0 && Math.min(this.clocks.leftTo(0), this.clocks.leftTo(1)) === 0) this.clocks = new Clocks();
    this.game.goTo(node);
    this.isPaused = true;
    this.showPosition();
  }

  /** @param {-1 | 1} direction Against an engine, a step goes on to the person's turn. */
  step(direction) {
    const line = this.game.line;
    let ply = this.game.moves.length + direction;
    if (this.players[ply % 2] !== PERSON && this.players.includes(PERSON) && ply + direction in line) ply += direction;
    if (direction < 0 && this.game.node.ending && this.players.some((player) => player !== PERSON)) {
      delete this.game.node.ending;
      this.goTo(this.game.current);
    } else if (ply in line) {
      this.goTo(line[ply]);
    }
  }

  /** @param {string} cell */
  async playByHand(cell) {
    for (let awaited; awaited !== this.#ruled; ) await (awaited = this.#ruled);
    if (this.ruling.ending || this.isThinking || this.game.moves.includes(cell)) return;
    if (this.ruling.forbidden.includes(cell)) return notify(`${cell} is forbidden to Black.`);
    if (this.ending && this.players.some((player) => player !== PERSON)) return;
    notify('');
    this.#play(cell);
  }

  resign() {
    const loser = this.isPersonsTurn || !this.players.includes(PERSON) ? this.game.turn : 1 - this.game.turn;
    this.#lose(loser, `${COLORS[loser]} resigned`);
  }

  moveNow() {
    if (this.isThinking) ask('hurry', { id: this.#moveId }).catch(complain);
    else this.goOn();
  }

  pause() {
    this.isPaused = true;
    this.#continue();
  }

  goOn() {
    notify('');
    this.isPaused = false;
    this.showPosition();
  }

  checkClock() {
    if (this.clocks.hasFallen) this.#lose(this.game.turn, `${COLORS[this.game.turn]} ran out of time`);
  }

  showPosition() {
    this.#stopThinking();
    this.ruling = NO_RULING;
    this.#ruled = this.#askForRuling(this.#rulingTask.restart()).catch(complain);
    this.dispatchEvent(new Event('leave'));
    this.changed();
  }

  /** @param {AbortSignal} signal */
  async #askForRuling(signal) {
    this.ruling = await ask('position', this.game.position, signal);
    this.dispatchEvent(new Event('position'));
    this.#continue();
  }

  #stopThinking() {
    this.#moveTask.stop();
    this.#moveId = '';
    this.clocks.runFor(null);
  }

  #continue() {
    this.#stopThinking();
    if (!this.ending && !this.isPaused) {
      if (!this.isPersonsTurn || this.game.moves.length > 0) this.clocks.runFor(this.game.turn);
      if (!this.isPersonsTurn) this.#askForMove(this.#moveTask.restart());
    }
    this.changed();
  }

  /** @param {AbortSignal} signal */
  async #askForMove(signal) {
    const [kind, number] = this.players[this.game.turn].split(':');
    const { limit, increment } = this.clocks;
    const clock = limit > 0 ? { left_ms: this.clocks.leftTo(this.game.turn), increment_ms: increment } : {};
    this.#moveId = crypto.randomUUID();
    try {
      const request = { ...this.game.position, ...clock, [kind]: Number(number), turn_ms: this.turnMs, id: this.#moveId };
      /** @type {{move: string}} */
      const answer = await ask('move', request, signal);
      this.#play(answer.move);
    } catch (error) {
      if (signal.aborted) return;
      complain(error);
      this.pause();
    }
  }

  /** @param {string} cell */
  #play(cell) {
    this.clocks.finishMove(this.game.turn);
    this.game.play(cell);
    this.isPaused = false;
    this.showPosition();
  }

  /**
   * @param {number} loser
   * @param {string} reason
   */
  #lose(loser, reason) {
    this.game.node.ending = { winner: loser === 0 ? 'white' : 'black', reason };
    this.#continue();
  }
}
