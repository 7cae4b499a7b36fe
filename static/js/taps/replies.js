// What a reply to a tap comes to.
import { parse, wordsOf } from "./page.js";

// Our own pages vary by this header, and those of a proxy or a Wi-Fi sign-in do not.
export const isOurs = (vary) => Boolean(vary?.includes("HX-Request"));

// Why a tap was not taken, in the server's words.
export function reasonIn(html) {
  const content = parse(html);
  const reason = content.querySelector("[role=alert] p") ?? content.querySelector("[role=alert], .notice");
  return reason && wordsOf(reason);
}
