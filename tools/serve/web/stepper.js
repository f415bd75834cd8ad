// A form that asks the server for a run, and the controls that step through its frames.
import { Task, ask } from './api.js';
import { causeOf, clickable, html, part, svg } from './dom.js';

/**
 * @typedef {object} Film
 * @property {number} side Of the picture, in cells.
 * @property {number} frames
 * @property {(stage: SVGSVGElement, frame: number) => string} draw Returns the caption.
 */

const FRAME_MS = 320;

export class Stepper {
  #route;
  #filmOf;
  #form;
  #task = new Task();
  #stage = svg('svg', { class: 'stage', viewBox: '0 0 1 1', role: 'img' });
  #caption = html('p', { class: 'caption', role: 'status' });
  #slider = html('input', { type: 'range', min: 0, max: 0, 'aria-label': 'Step' });
  #playButton = clickable({}, () => this.#setPlaying(this.#timer === 0), 'Play');
  #timer = 0;
  /** @type {Film | null} */
  #film = null;

  /**
   * @param {string} route Also the id of its section.
   * @param {(answer: never) => Film} filmOf
   */
  constructor(route, filmOf) {
    this.#route = route;
    this.#filmOf = filmOf;
    this.#form = part(route).getElementsByTagName('form')[0];
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.run();
    };
    this.#slider.oninput = () => this.#step(0);
    part(route).append(this.#stage, html('div', { class: 'stepper' },
      clickable({ 'aria-label': 'Previous step' }, () => this.#step(-1), '‹'), this.#playButton,
      clickable({ 'aria-label': 'Next step' }, () => this.#step(1), '›'), this.#slider), this.#caption);
  }

  async run() {
    const fields = [...this.#form.querySelectorAll('input'), ...this.#form.querySelectorAll('select')];
    const request = fields.map(({ name, type, value }) => [name, type === 'number' ? Number(value) : value]);
    const signal = this.#task.restart();
    this.#setPlaying(false);
    this.#caption.textContent = 'Searching…';
    try {
      this.#film = this.#filmOf(await ask(this.#route, Object.fromEntries(request), signal));
      this.#stage.setAttribute('viewBox', `0 0 ${this.#film.side} ${this.#film.side}`);
      this.#stage.replaceChildren();
      this.#slider.max = `${Math.max(this.#film.frames - 1, 0)}`;
      this.#slider.value = '0';
      this.#step(0);
    } catch (error) {
      if (!signal.aborted) this.#caption.textContent = causeOf(error);
    }
  }

  /** @param {number} change */
  #step(change) {
    this.#slider.valueAsNumber += change;
    if (this.#film) this.#caption.textContent = this.#film.draw(this.#stage, this.#slider.valueAsNumber);
    this.#stage.ariaLabel = this.#caption.textContent;
    if (this.#slider.value === this.#slider.max) this.#setPlaying(false);
  }

  /** @param {boolean} plays */
  #setPlaying(plays) {
    clearInterval(this.#timer);
    if (plays && this.#slider.value === this.#slider.max) this.#slider.value = '0';
    this.#timer = plays ? setInterval(() => this.#step(1), FRAME_MS) : 0;
    this.#playButton.textContent = plays ? 'Pause' : 'Play';
  }
}
