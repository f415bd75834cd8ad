// Keeps the game in hand in the library, and the address in step with it.
import { addressNow, setAddress } from './address.js';
import { notify } from './dom.js';
import { newFacts } from './sitting.js';

/** @typedef {import('./state.js').Facts} Facts */

// A larger game takes too long to write at every step.
const MOST_NODES_SAVED_AT_ONCE = 5000;
const DELAY_MS = 2000;

export class Keeper {
  #sitting;
  #library;
  #isEdited = false;
  #timer = 0;

  /**
   * @param {import('./sitting.js').Sitting} sitting
   * @param {import('./library.js').Library} library
   */
  constructor(sitting, library) {
    this.#sitting = sitting;
    this.#library = library;
    sitting.addEventListener('edit', () => (this.#isEdited = true));
    sitting.addEventListener('change', () => {
      if (sitting.game.nodes.length <= MOST_NODES_SAVED_AT_ONCE) this.save();
      else this.#timer ||= setTimeout(() => this.save(), DELAY_MS);
    });
    addEventListener('pagehide', () => this.save());
    addEventListener('storage', () => this.#followOtherTab());
  }

  // Of the game in hand. One that nobody has touched is not kept, and has none.
  /** @returns {Record<string, string>} */
  get address() {
    const { id } = this.#sitting.facts;
    return this.#library.has(id) ? { game: id } : {};
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const { facts } = this.#sitting;
    if (!this.#isEdited) return this.#library.savePlace(facts);
    this.#isEdited = false;
    this.#library.saveEdit(facts);
    const address = addressNow();
    if (!address.has('view') && !address.has('moves') && address.get('game') !== facts.id) setAddress(this.address);
  }

  /**
   * @param {Partial<Facts>} choices
   * @returns {Record<string, string>} The address of the new game.
   */
  add(choices) {
    const facts = newFacts({ turnMs: this.#sitting.facts.turnMs, ...choices });
    this.#library.saveEdit(facts);
    this.#switchTo(facts);
    return this.address;
  }

  /** @param {string} id */
  open(id) {
    if (id === this.#sitting.facts.id) return;
    const facts = this.#library.load(id);
    if (facts) this.#switchTo(facts);
    else if (!this.#library.has(id)) notify('That game is not in this browser. To pass one on, use Copy link.');
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    if (id === this.#sitting.facts.id) {
      this.#sitting.edit((facts) => (facts.name = name));
      return this.save();
    }
    const facts = this.#library.load(id);
    if (facts) this.#library.saveEdit({ ...facts, name });
  }

  /**
   * @param {string} id
   * @returns {() => void} Brings it back.
   */
  remove(id) {
    if (id === this.#sitting.facts.id) this.#switchTo(newFacts());
    const facts = this.#library.load(id);
    this.#library.remove(id);
    return () => facts && this.#library.saveEdit(facts);
  }

  /** @param {Facts} facts */
  #switchTo(facts) {
    this.#sitting.tick();
    this.save();
    this.#sitting.open(facts);
  }

  #followOtherTab() {
    const { id } = this.#sitting.facts;
    const facts = !this.#isEdited && this.#library.hasNewer(id) && this.#library.load(id);
    if (facts) this.#sitting.follow(facts);
  }
}
