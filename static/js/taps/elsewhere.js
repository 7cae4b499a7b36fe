// Sends the taps that other pages left waiting. site.js loads it on any page, once there are some.
import { noteSaved, tellProgress } from "./notices.js";
import { here } from "./page.js";
import { drop, fieldsOf, isKept, keep, readStorage, unanswered } from "./queue.js";
import { isOurs, reasonIn } from "./replies.js";

const PATIENCE_MS = 10000;
const RETRY_MS = 2000;
let isSending = false;

const first = () => unanswered().find((tap) => tap.page !== here);

// Resolves to whether the server answered.
async function send(tap) {
  const body = fieldsOf(tap);
  // A stored tap can outlive the cookie that its token was made for.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token) body.set("csrfmiddlewaretoken", token);
  const options = { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) };
  const reply = await fetch(tap.path, options);
  if (!isOurs(reply.headers.get("Vary")) || reply.status >= 500) return false;
  const isSaved = reply.headers.get("Tap") === "saved";
  const refusal = reasonIn(await reply.text()) ?? "Game Night could not take it.";
  if (isSaved) noteSaved(tap);
  if (isSaved || tap.isAnswer) drop(tap);
  else if (isKept(tap)) keep(tap, { refusal });
  return true;
}

export async function sendTheRest() {
  readStorage();
  tellProgress();
  if (isSending) return;
  isSending = true;
  while (first()) {
    const wasAnswered = await send(first()).catch(() => false);
    tellProgress();
    if (!wasAnswered) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isSending = false;
}
