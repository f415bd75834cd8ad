// The two players' clocks. Without a limit they count up.

/** @typedef {{limit?: number, increment?: number, used?: number[]}} ClockData In milliseconds. */

export class Clocks {
  /** @type {{side: number, since: number} | null} */
  #running = null;

  /** @param {ClockData} data */
  constructor({ limit = 0, increment = 0, used = [0, 0] } = {}) {
    this.limit = limit;
    this.increment = increment;
    this.used = used;
  }

  /** @param {number | null} side */
  runFor(side) {
    this.used = [this.usedBy(0), this.usedBy(1)];
    this.#running = side === null ? null : { side, since: performance.now() };
  }

  /** @param {number} side */
  finishMove(side) {
    this.runFor(null);
    this.used[side] -= this.increment;
  }

  /** @param {number} side */
  usedBy(side) {
    return this.used[side] + (this.#running?.side === side ? performance.now() - this.#running.since : 0);
  }

  /** @param {number} side */
  leftTo(side) {
    return Math.max(0, Math.round(this.limit - this.usedBy(side)));
  }

  get hasFallen() {
    return this.limit > 0 && this.#running !== null && this.leftTo(this.#running.side) === 0;
  }

  /** @param {number} side */
  text(side) {
    const seconds = this.limit > 0 ? Math.ceil(this.leftTo(side) / 1000) : Math.floor(this.usedBy(side) / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }

  toJSON() {
    return { limit: this.limit, increment: this.increment, used: [this.usedBy(0), this.usedBy(1)] };
  }
}
