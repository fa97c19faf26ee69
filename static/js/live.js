// Keeps a table's screen up to date: by a socket where it can, and by polling where it cannot.
// Every message says which event numbers it leads from and to, so none is missed or applied twice.
{
  const POLL_MS = 2000;
  const PING_MS = 25000;
  const PATIENCE_MS = 8000;
  // A busy server may be slow to take a socket, and asking again would only lengthen its queue.
  const FIRST_PATIENCE_MS = 90000;
  const NOT_YET = 202;
  const PUSH_DUE_MS = 1000;
  const LOOK_AGAIN = 4001;

  const root = document.querySelector("[data-live]");
  let seen = root ? Number(root.dataset.seen) : 0;
  // After a restore, another event may have that number. The stamp tells them apart.
  let stamp = root?.dataset.stamp || "";
  let socket, deadline, nextPoll, polling = false, pollAgain = false, failures = 0, leaving = false, answered = false;

  // A socket counts once the server has spoken on it. Until then, polling goes on.
  const isOpen = () => answered && socket.readyState === WebSocket.OPEN;
  const setOffline = (offline) => {
    document.getElementById("offline")?.toggleAttribute("hidden", !offline);
  };
  const lookAgain = () => { if (!leaving) location.reload(); };

  // The GM has changed the language, and a push has only the regions. Typed words must not be lost.
  let idleCheck;
  function reloadWhenIdle() {
    clearTimeout(idleCheck);
    const typed = [...document.querySelectorAll('input[type="text"], textarea')].some((field) => field.value !== field.defaultValue);
    if (typed || document.querySelector("dialog[open]")) idleCheck = setTimeout(reloadWhenIdle, PUSH_DUE_MS);
    else lookAgain();
  }

  // An answer to our own request is applied even if its number is no higher, as after a restore.
  function receive(html, askedAt) {
    const parsed = document.createElement("template");
    parsed.innerHTML = html;
    for (const message of [...parsed.content.children]) {
      const { here, after, number } = message.dataset;
      if (here !== undefined) showPresence(here.split(" "));
      if (message.dataset.cheer) showCheer(message.dataset);
      if (number === undefined) continue;
      const rewinds = askedAt === seen && Number(after) === seen && message.dataset.stamp !== stamp;
      if (Number(after) > seen) poll();
      else if (Number(number) > seen || rewinds) {
        seen = Number(number);
        stamp = message.dataset.stamp || "";
        for (const field of document.querySelectorAll("[data-tracks-seen]")) field.value = seen;
        applyUpdate(message);
        if (message.lang !== document.documentElement.lang) reloadWhenIdle();
      }
    }
  }

  async function poll() {
    if (polling) { pollAgain = true; return; }
    clearTimeout(nextPoll);
    polling = true;
    const askedAt = seen, tooSlow = new AbortController();
    const limit = setTimeout(() => tooSlow.abort(), 2 * PATIENCE_MS);
    try {
      const reply = await fetch(`${root.dataset.live}${seen}/?stamp=${stamp}`, { signal: tooSlow.signal });
      // A tunnel that has lost its server may say 404 too, but not with our header.
      if (reply.status === 404 && reply.headers.has("X-Robots-Tag")) return lookAgain();
      if (reply.ok) receive(await reply.text(), askedAt);
      if (reply.status !== NOT_YET) setOffline(!reply.ok);
    } catch {
      setOffline(!leaving);
    } finally {
      clearTimeout(limit);
      polling = false;
    }
    if (pollAgain || !isOpen()) nextPoll = setTimeout(poll, pollAgain ? 0 : POLL_MS);
    pollAgain = false;
  }

  function connect() {
    const greetedAt = { seen };
    answered = false;
    const own = (socket = new WebSocket(location.origin.replace("http", "ws") + root.dataset.live));
    expectAnswer(FIRST_PATIENCE_MS);
    own.onopen = () => own.send(`${(greetedAt.seen = seen)} ${stamp}`);
    own.onmessage = ({ data }) => {
      clearTimeout(deadline);
      clearTimeout(nextPoll);
      answered = true;
      failures = 0;
      setOffline(false);
      receive(data, greetedAt.seen);
    };
    own.onclose = ({ code }) => (code === LOOK_AGAIN ? lookAgain() : giveUp());
  }

  // A sleeping tablet's socket dies without a word, so silence counts as a close.
  function expectAnswer(within) {
    clearTimeout(deadline);
    deadline = setTimeout(giveUp, within);
  }

  function giveUp() {
    clearTimeout(deadline);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    // Spread out, so that a restarted server is not met by every screen at once.
    const wait = Math.min(500 * 2 ** failures++, 30000) * (0.5 + Math.random());
    setTimeout(connect, wait);
    clearTimeout(nextPoll);
    nextPoll = setTimeout(poll, failures > 1 ? 0 : POLL_MS);
  }

  function ping() {
    if (!isOpen()) return;
    socket.send("ping");
    expectAnswer(PATIENCE_MS);
  }

  if (root) {
    connect();
    nextPoll = setTimeout(poll, POLL_MS);
    setInterval(ping, PING_MS);
    for (const waking of ["online", "pageshow", "visibilitychange"]) {
      window.addEventListener(waking, () => {
        leaving = false;
        if (!document.hidden) ping();
      }, true);
    }
    // Leaving the table closes this socket, and reloading then would cancel the form's navigation.
    document.addEventListener("submit", (event) => { if (!event.defaultPrevented) leaving = true; });

    // After our own tap, a push is due. If it is late, or the tap was stale, ask.
    document.addEventListener("htmx:afterRequest", ({ detail }) => {
      if (detail.requestConfig.verb !== "post" || detail.elt.id === "preview") return;
      if (detail.elt.matches(".cheers") && isOpen()) return;
      const number = Number(detail.xhr.getResponseHeader("X-Number"));
      if (!number || !isOpen()) poll();
      else setTimeout(() => seen < number && poll(), PUSH_DUE_MS);
    });
  }
}
