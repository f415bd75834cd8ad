// A form that asks the server for a run, and the controls that step through its frames.
import { addressNow, setAddress } from './address.js';
import { Task, ask } from './api.js';
import { causeOf, clickable, complain, html, part, svg } from './dom.js';

/**
 * @typedef {object} Film
 * @property {number} side Of the picture, in cells.
 * @property {number} frames
 * @property {string} summary On the whole run.
 * @property {(stage: SVGSVGElement, frame: number) => string} draw Returns the caption.
 */

const FRAME_MS = 320;
const ADDRESS_DELAY_MS = 300; // Browsers refuse an address that changes too often.

export class Stepper {
  #route;
  #filmOf;
  #form;
  #task = new Task();
  #stage = svg('svg', { class: 'stage', viewBox: '0 0 1 1', role: 'img' });
  #caption = html('p', { class: 'caption', role: 'status' });
  #summary = html('p', { class: 'summary quiet' });
  #slider = html('input', { type: 'range', min: 0, max: 0, 'aria-label': 'Step' });
  #playButton = clickable({}, () => this.#setPlaying(this.#timer === 0), 'Play');
  #timer = 0;
  #addressTimer = 0;
  /** @type {string | null} What the form held for the run that is shown. */
  #ran = null;
  /** @type {Record<string, string>} */
  #noted = {};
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
    const section = part(route);
    const enlarge = () => (document.fullscreenElement ? document.exitFullscreen() : section.requestFullscreen()).catch(complain);
    section.append(this.#stage);
    section.firstElementChild?.append(html('div', { class: 'stepper' },
      clickable({ 'aria-label': 'Previous step' }, () => this.#step(-1), '‹'), this.#playButton,
      clickable({ 'aria-label': 'Next step' }, () => this.#step(1), '›'), this.#slider), this.#caption, this.#summary,
    clickable({ class: document.fullscreenEnabled ? 'enlarge' : 'gone' }, enlarge, 'Full screen'));
  }

  get #fields() {
    return [...this.#form.querySelectorAll('input'), ...this.#form.querySelectorAll('select')];
  }

  /** @param {URLSearchParams} address It has the form's fields and the step, as in `queens.n=8&queens.step=3`. */
  follow(address) {
    for (const field of this.#fields) field.value = address.get(`${this.#route}.${field.name}`) ?? field.value;
    if (this.#ran !== `${this.#fields.map(({ value }) => value)}`) this.run(Number(address.get(`${this.#route}.step`)));
    else this.#note({ ...this.#noted, step: this.#slider.value });
  }

  async run(step = 0) {
    const fields = this.#fields;
    const request = fields.map(({ name, type, value }) => [name, type !== 'number' ? value : value === '' ? null : Number(value)]);
    const signal = this.#task.restart();
    this.#ran = `${fields.map(({ value }) => value)}`;
    this.#note({ ...Object.fromEntries(fields.map(({ name, value }) => [name, value])), step: `${step}` });
    this.#show(null, 0);
    this.#caption.textContent = 'Searching…';
    try {
      this.#show(this.#filmOf(await ask(this.#route, Object.fromEntries(request), signal)), step);
    } catch (error) {
      if (signal.aborted) return;
      this.#ran = null;
      this.#caption.textContent = causeOf(error);
    }
  }

  /**
   * @param {Film | null} film
   * @param {number} step
   */
  #show(film, step) {
    this.#setPlaying(false);
    this.#film = film;
    this.#stage.setAttribute('viewBox', `0 0 ${film?.side ?? 1} ${film?.side ?? 1}`);
    this.#stage.replaceChildren();
    this.#stage.ariaLabel = '';
    this.#summary.textContent = film?.summary ?? '';
    this.#slider.max = `${Math.max((film?.frames ?? 0) - 1, 0)}`;
    this.#slider.value = `${step || 0}`;
    this.#step(0);
  }

  /** @param {Record<string, string>} place */
  #note(place) {
    this.#noted = place;
    const address = Object.fromEntries(addressNow());
    for (const [name, value] of Object.entries(place)) address[`${this.#route}.${name}`] = value;
    if (address.view === 'classics') setAddress(address);
  }

  /** @param {number} change */
  #step(change) {
    if (!this.#film) return this.#setPlaying(false);
    this.#slider.valueAsNumber += change;
    this.#stage.ariaLabel = this.#caption.textContent = this.#film.draw(this.#stage, this.#slider.valueAsNumber);
    if (this.#slider.value === this.#slider.max) this.#setPlaying(false);
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#note({ ...this.#noted, step: this.#slider.value }), ADDRESS_DELAY_MS);
  }

  /** @param {boolean} plays */
  #setPlaying(plays) {
    clearInterval(this.#timer);
    if (plays && this.#slider.value === this.#slider.max) this.#slider.value = '0';
    this.#timer = plays ? setInterval(() => this.#step(1), FRAME_MS) : 0;
    this.#playButton.textContent = plays ? 'Pause' : 'Play';
  }
}
