// Runs the engine off the page's thread: a request's JSON in, the reply out. The worker's name is its module's.

/** The languages that the engine has. English is built in. */
const supplied = new Set([undefined, "en"]);

class NotFetched extends Error {}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file).catch(() => null);
  if (!response?.ok) throw new NotFetched(file);
  return response;
}

/** The module is not streamed, since that needs a host that knows the type of a .wasm file. */
async function load() {
  let bytes = await (await download(`${self.name}.wasm`)).arrayBuffer();
  // The first module uses vector instructions. A browser that lacks them gets the second, which does not.
  if (!WebAssembly.validate(bytes)) bytes = await (await download("sumsmith-full.wasm")).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, { clock: { milliseconds: () => performance.now() } });
  return instance.exports;
}

const loading = load();
// A failure is reported with the first request.
loading.catch(() => {});

/**
 * Each call may grow the memory, so a view of it is made only afterwards.
 * @param {WebAssembly.Exports} engine
 * @param {number} length
 */
function bufferOf(engine, length) {
  const address = engine.buffer(length) >>> 0;
  return new Uint8Array(engine.memory.buffer, address, length);
}

/**
 * @param {WebAssembly.Exports} engine
 * @param {string} text
 */
function write(engine, text) {
  const bytes = new TextEncoder().encode(text);
  bufferOf(engine, bytes.length).set(bytes);
}

/** @param {{ body: string, language?: string }} request */
async function answer({ body, language }) {
  const engine = await loading;
  if (!supplied.has(language)) {
    const source = await (await download(`locales/${language}.ftl`)).text();
    write(engine, `${language}\n${source}`);
    engine.supply_language();
    supplied.add(language);
  }
  write(engine, body);
  return JSON.parse(new TextDecoder().decode(bufferOf(engine, engine.answer())));
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ reply: await answer(data) });
  } catch (error) {
    console.error(error);
    // The page then ends this worker, whose memory can't be trusted any more.
    postMessage({ failure: error instanceof NotFetched ? "not-fetched" : "crashed" });
  }
});
