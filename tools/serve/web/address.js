// The part of the address after `#` names the view and the place in it.

export const addressNow = () => new URLSearchParams(location.hash.slice(1));

/** @type {(address: Record<string, string>) => string} */
const urlOf = (address) => `${location.pathname}#${new URLSearchParams(address)}`.replace(/#$/, '');

/** @type {(address: Record<string, string>) => void} Without a step for Back. */
export const setAddress = (address) => history.replaceState(null, '', urlOf(address));

/** @type {(address: Record<string, string>) => void} */
export const visit = (address) => {
  if (urlOf(address) !== location.pathname + location.hash) history.pushState(null, '', urlOf(address));
  dispatchEvent(new Event('hashchange'));
};
