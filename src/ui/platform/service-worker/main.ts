// Mazewalk's service worker. It keeps one page, whose address is its scope, and the Python that the page has used.
// It is a classic script, as older browsers require, so it imports nothing.

const worker = self as unknown as ServiceWorkerGlobalScope;
const PAGE = worker.registration.scope;
const ADDRESSES = PAGE.endsWith('/') ? [PAGE, `${PAGE}index.html`] : [PAGE];
/** Copies on one origin share the cache, each under its own address. */
const CACHE = 'mazewalk';
/** Found in index.html. It distinguishes the app from a sign-in page, or an error page sent with status 200. */
const SIGNATURE = 'name="application-name" content="Mazewalk"';
const TIMEOUT_MS = 3000;

/** Resolves only once the whole page has come. False where it is not the app. */
async function isApp(response: Response): Promise<boolean> {
  if (response.status !== 200 || response.redirected) return false;
  if (!response.headers.get('Content-Type')?.includes('text/html')) return false;
  return (await response.clone().text()).includes(SIGNATURE);
}

async function cachePage(response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(PAGE, response);
}

/** The first visit came before this worker, so it fetches the page itself. A failed install is tried again. */
async function install(): Promise<void> {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  if (!(await isApp(response))) throw new Error(`${PAGE} did not answer with Mazewalk.`);
  await cachePage(response);
  await worker.skipWaiting();
}

async function fetchAndCache(request: Request): Promise<Response> {
  // Bypasses the HTTP cache, which may hold an old release for days.
  const response = await fetch(request, { cache: 'no-cache' });
  // Full storage is no reason to withhold the page.
  if (await isApp(response)) await cachePage(response.clone()).catch(() => undefined);
  return response;
}

/** The network's response, or the cached page if the network is slow, unreachable or failing. */
async function freshOrCached(fresh: Promise<Response>): Promise<Response> {
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const answer = await Promise.race([fresh, timeUp]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  const cached = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  return cached ?? fresh;
}

/** Python's address has a hash of its content, so a cached copy is never stale. */
async function cachedPython(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(request.url, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request, { cache: 'no-cache' });
  // In the middle of an update, the host may still have the last release's.
  const opening = `self.mazewalkPython = {"hash":"${new URL(request.url).searchParams.get('v')}"`;
  if (!response.ok || !(await response.clone().text()).startsWith(opening)) return response;
  await cache.delete(request.url, { ignoreSearch: true, ignoreVary: true });
  await cache.put(request.url, response.clone()).catch(() => undefined);
  return response;
}

// So that Python is kept even if it is used on the first visit.
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  if (url.startsWith(`${new URL('python.js', PAGE)}?v=`))
    return event.respondWith(cachedPython(event.request));
  if (mode !== 'navigate' || method !== 'GET' || !ADDRESSES.includes(url.split(/[?#]/)[0])) return;
  const fresh = fetchAndCache(event.request);
  // A release that comes too slowly for this visit is still kept for the next.
  event.waitUntil(fresh.catch(() => undefined));
  event.respondWith(freshOrCached(fresh));
});
