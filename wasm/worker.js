// Runs the engine off the page's thread: a request's JSON in, the reply's out.

const imports = { clock: { milliseconds: () => performance.now() } };
// Not streamed, since that needs a host that knows the type of a .wasm file.
const loading = fetch("sumsmith.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.instantiate(bytes, imports));

addEventListener("message", async ({ data }) => {
  try {
    const { memory, buffer, answer } = (await loading).instance.exports;
    // Each call may grow the memory, so a view of it is made only afterwards.
    const bytes = (length) => {
      const address = buffer(length) >>> 0;
      return new Uint8Array(memory.buffer, address, length);
    };
    const request = new TextEncoder().encode(data);
    bytes(request.length).set(request);
    postMessage(new TextDecoder().decode(bytes(answer())));
  } catch (error) {
    // The page then ends this worker, whose memory can't be trusted any more.
    reportError(error);
  }
});
