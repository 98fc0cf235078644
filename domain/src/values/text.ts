/**
 * `decodeText(bytes, encoding = "utf-8")` is the Encoding Standard's "decode": a byte-order mark
 * overrules the encoding, and is dropped.
 */
export {
  getBOMEncoding as byteOrderMark,
  legacyHookDecode as decodeText,
} from "@exodus/bytes/encoding-browser.js";
