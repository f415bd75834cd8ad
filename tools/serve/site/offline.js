// A service worker that keeps all files of one build. A new build takes over once no tab shows the old one.
/* global importScripts */
importScripts('build.js');

const scope = /** @type {ServiceWorkerGlobalScope & {build: {id: string, files: string[]}}} */ (/** @type {unknown} */ (self));
const prefix = `pentad ${scope.registration.scope} `;
const store = prefix + scope.build.id;

async function keepFiles() {
  const cache = await caches.open(store);
  await cache.addAll(scope.build.files.map((name) => new Request(name, { cache: 'no-cache' })));
}

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== store) await caches.delete(name);
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const kept = await caches.match(origin + pathname.replace(/\/$/, '/index.html'), { cacheName: store });
  // A copy, since a page may not come from a redirect, and some hosts redirect index.html.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

scope.addEventListener('install', (event) => event.waitUntil(keepFiles()));
scope.addEventListener('activate', (event) => event.waitUntil(takeOver()));
scope.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
