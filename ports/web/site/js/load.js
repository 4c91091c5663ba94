// Fetches the console while the page's modules load, and shows how far it is. This is no module
// itself, since a browser will not run one from a folder, and the player should be told that.
(async () => {
  const status = /** @type {HTMLElement} */ (document.querySelector('#loading p'));
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector('#loading progress'));

  const fetchConsole = async () => {
    // Checked with the host each time: the module and the firmware must be of one build.
    const response = await fetch('discade.wasm.pack', { cache: 'no-cache' });
    if (!response.ok) throw new Error(`the host answered ${response.status}.`);

    // A host that compresses gives the length of what it sends, which is less than what arrives.
    const { headers } = response;
    const total = headers.has('Content-Encoding') ? 0 : Number(headers.get('Content-Length'));
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, out) {
        received += chunk.length;
        if (total > 0) bar.value = received / total;
        status.ariaLive = 'off';
        status.textContent = `Loading… ${Math.round(received / 1024)} KB`;
        if (total > 0) status.append(` of ${Math.round(total / 1024)} KB`);
        out.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  };

  let failure = 'This page needs a web server: a browser will not start it from a folder.';
  try {
    if (location.protocol !== 'file:') {
      const [packed, { start }] = await Promise.all([fetchConsole(), import('./main.js')]);
      return await start(packed);
    }
  } catch (error) {
    failure = `The console did not load: ${error instanceof Error ? error.message : error}`;
  }
  bar.remove();
  status.replaceWith(
    Object.assign(document.createElement('p'), { role: 'alert', textContent: failure }),
  );
})();
