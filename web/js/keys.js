// What a key means, whatever the keyboard's script.

/** The zeros of the digits that Arabic, Persian, Devanagari, Bengali and Thai keyboards type. */
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/** @param {string} key */
function digitOf(key) {
  const code = key.charCodeAt(0);
  const zero = ZEROS.find((start) => key.length === 1 && code >= start && code < start + 10);
  return zero === undefined ? undefined : String(code - zero);
}

/**
 * @param {KeyboardEvent} event
 * @returns {{ key: string, latin: string, strikes: boolean }} `latin` is in lower case, and goes by
 *   the key's place where what it types is of another script; `strikes` if it is shifted
 */
export function meaning({ key, code, shiftKey }) {
  if (key === "?" || key === "؟" || (code === "Slash" && shiftKey && key === ",")) {
    return { key, latin: "?", strikes: false };
  }
  const digit = digitOf(key);
  if (digit) return { key, latin: digit, strikes: false };
  // A digit's key that gives no digit is shifted, or on a French keyboard not shifted.
  if (/^Digit\d$/.test(code)) return { key, latin: code.slice(-1), strikes: true };
  const isForeign = /^Key[A-Z]$/.test(code) && /[^ -~]/.test(key);
  return { key, latin: (isForeign ? code.slice(-1) : key).toLowerCase(), strikes: shiftKey };
}
