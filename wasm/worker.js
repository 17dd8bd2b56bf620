// Runs the engine off the page's thread: a request's JSON in, the reply out. The worker's name is its module's.

/** The code points that the engine is having normalized, and then their normal form. */
let points = [];
const CATEGORIES = "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co Cn"
  .split(" ")
  .map((name) => new RegExp(`\\p{${name}}`, "u"));
const imports = {
  properties: {
    category: (point) => CATEGORIES.findIndex((it) => it.test(String.fromCodePoint(point))),
    is_emoji: (point) => /\p{Emoji}/u.test(String.fromCodePoint(point)),
  },
  clock: { milliseconds: () => performance.now() },
  normal: {
    give: (point) => points.push(point),
    normalize: (form) => {
      const text = points.map((point) => String.fromCodePoint(point)).join("");
      points = Array.from(text.normalize(["NFC", "NFD", "NFKC"][form]), (char) => char.codePointAt(0)).reverse();
    },
    take: () => points.pop() ?? -1,
  },
};
// Not streamed, since that needs a host that knows the type of a .wasm file.
const download = (name) =>
  fetch(`${name}.wasm`)
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
// The first module uses vector instructions. A browser that lacks them gets the second, which does not.
const loading = download(self.name)
  .then((bytes) => (bytes && !WebAssembly.validate(bytes) ? download("sumsmith-full") : bytes))
  .then((bytes) => bytes && WebAssembly.instantiate(bytes, imports));

addEventListener("message", async ({ data }) => {
  try {
    const loaded = await loading;
    if (!loaded) return postMessage({ unreachable: true });
    const { memory, buffer, answer } = loaded.instance.exports;
    // Each call may grow the memory, so a view of it is made only afterwards.
    const bytes = (length) => {
      const address = buffer(length) >>> 0;
      return new Uint8Array(memory.buffer, address, length);
    };
    const request = new TextEncoder().encode(data);
    bytes(request.length).set(request);
    postMessage({ reply: JSON.parse(new TextDecoder().decode(bytes(answer()))) });
  } catch (error) {
    console.error(error);
    // The page then ends this worker, whose memory can't be trusted any more.
    postMessage({ failed: true });
  }
});
