// Bytes as text.

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  // A call takes only so many arguments.
  const PART = 8192;
  let text = "";
  for (let start = 0; start < bytes.length; start += PART) {
    text += String.fromCharCode(...bytes.subarray(start, start + PART));
  }
  return btoa(text);
}

/** Also the spelling that is used in links. @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} text */
export const encoded = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} one @param {Uint8Array} other */
export const areSame = (one, other) => one.length === other.length && one.every((byte, at) => byte === other[at]);
