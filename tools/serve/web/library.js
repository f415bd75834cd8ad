// The user's games in the browser's storage, each under a key of its own. What cannot be stored stays in memory.
import { Game } from './game.js';
import { newFacts, newId } from './sitting.js';

/**
 * @typedef {import('./state.js').Facts} Facts
 * @typedef {Facts & {changed: number}} Kept
 */

const PREFIX = 'pentad-game:';
const VERSION = 2;
const PLAYER = /^(person|level:\d+|engine:\w+)$/;

// Each edit makes a new revision. It stands at the start, to be read without parsing all the rest.
/** @type {(text: string | null) => string | undefined} */
const revisionOf = (text) => text?.slice(0, 80).match(/"revision":"([^"]+)"/)?.[1];

/** @type {(facts: Facts) => Facts} Throws unless the page can show them. */
export const checked = (facts) => {
  const { name, game, players, clock, turnMs, draft } = facts;
  const numbers = [turnMs, ...(clock ? [clock.limit, clock.increment, ...(clock.before ?? [])] : [])];
  const isSound = [name, game.rule, game.black, game.white].every((text) => typeof text === 'string') && /^\d\d?x\d\d?$/.test(game.size) &&
    players.length === 2 && players.every((player) => PLAYER.test(player)) && numbers.every(Number.isFinite) &&
    (!draft || Array.isArray(draft.stones)) && game.position &&
    Object.entries(game.reviews).every(([end, remarks]) => end in game.nodes && remarks.every(({ node }) => node in game.nodes));
  if (!isSound) throw new Error('the game is damaged');
  return facts;
};

export class Library {
  #storage;
  #warn;
  /** @type {Map<string, string>} */
  #unstored = new Map();
  /** @type {Map<string, {revision: string, changed: number}>} What this tab last read or wrote of each game. */
  #known = new Map();

  /**
   * @param {() => Storage} storage It may throw.
   * @param {(text: string) => void} warn
   */
  constructor(storage, warn) {
    this.#storage = storage;
    this.#warn = warn;
  }

  /** @returns {Kept[]} The last one changed comes first. */
  list() {
    const keys = this.#try(() => Object.keys(this.#storage())) ?? [];
    const ids = new Set([...keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()]);
    return [...ids].flatMap((id) => this.#parse(id) ?? []).sort((a, b) => b.changed - a.changed);
  }

  /** @param {string} id */
  has(id) {
    return this.#read(id) !== null;
  }

  /** @param {string} id */
  isStored(id) {
    return !this.#unstored.has(id);
  }

  /** @param {string} id Whether another tab has edited it since this one read it. */
  hasNewer(id) {
    return this.has(id) && revisionOf(this.#read(id)) !== this.#known.get(id)?.revision;
  }

  /**
   * @param {string} id
   * @returns {Facts | null}
   */
  load(id) {
    const kept = this.#parse(id);
    if (!kept) return null;
    const { changed, ...facts } = kept;
    this.#known.set(id, { revision: revisionOf(this.#read(id)) ?? '', changed });
    return facts;
  }

  /** @param {Facts} facts Where another tab was quicker, they become a game of their own. */
  saveEdit(facts) {
    if (this.hasNewer(facts.id)) {
      facts.id = newFacts().id;
      this.#warn('Another tab has changed this game too. Both are kept, under Games.');
    }
    this.#known.set(facts.id, { revision: newId(), changed: Date.now() });
    this.#write(facts);
  }

  /** @param {Facts} facts Only the place in the game and the clocks are new, which is not worth another tab's moves. */
  savePlace(facts) {
    if (this.has(facts.id) && !this.hasNewer(facts.id)) this.#write(facts);
  }

  /** @param {string} id */
  remove(id) {
    this.#unstored.delete(id);
    this.#try(() => this.#storage().removeItem(PREFIX + id));
    for (const [other, text] of this.#unstored) this.#store(other, text);
  }

  /** @param {Facts} facts */
  #write(facts) {
    this.#store(facts.id, JSON.stringify({ version: VERSION, ...this.#known.get(facts.id), ...facts }));
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  #store(id, text) {
    this.#unstored.set(id, text);
    this.#try(() => {
      this.#storage().setItem(PREFIX + id, text);
      this.#unstored.delete(id);
    });
  }

  /** @param {string} id */
  #read(id) {
    return this.#unstored.get(id) ?? this.#try(() => this.#storage().getItem(PREFIX + id)) ?? null;
  }

  /**
   * @param {string} id
   * @returns {Kept | null}
   */
  #parse(id) {
    const text = this.#read(id);
    if (text === null) return null;
    try {
      const { version, changed, name, game, players, clock, turnMs, isPaused, draft, outcome } = JSON.parse(text);
      const facts = version === VERSION && checked({ id, name, game: new Game(game), players, clock, turnMs, isPaused, draft, outcome });
      if (facts) return { ...facts, changed: Number(changed) };
      this.#warn('A stored game is from another version of Pentad. It is left as it is.');
    } catch {
      this.#warn('A stored game is damaged and cannot be shown. It is left as it is.');
    }
    return null;
  }

  /**
   * @template Result
   * @param {() => Result} use
   * @returns {Result | undefined}
   */
  #try(use) {
    try {
      return use();
    } catch (error) {
      this.#warn(error instanceof DOMException && error.name === 'QuotaExceededError'
        ? "The browser's storage is full, so new moves last only while this tab is open. Save the game, or delete others under Games."
        : 'The browser denies its storage, so games last only while this tab is open. Save them as SGF.');
      return undefined;
    }
  }
}
