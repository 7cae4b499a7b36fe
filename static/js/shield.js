// The second half of a slow double tap meets a shield, and not whatever has since been drawn or
// loaded in that place. It covers only what was pressed, so a tap anywhere else goes through.
//
// This script is not deferred, because a new page can be tapped before deferred scripts have run.
{
  const SECOND_TAP_MS = 600;
  const TO_NOTICE_MS = 300; // that the result has come, when it was slow
  const IMPATIENCE_MS = 3000; // a result that takes longer is no longer part of the tap
  const DRIFT_PX = 40; // how far a second tap lands from the first
  const ACTS = "a[href], button[hx-get], button:not([type=button])";
  const PAD = "#table:has(.on-pad)";
  const STORED_AS = "last tap";

  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  let lastTap = null;
  let pressed = null; // what lastTap met, if that was on this page
  let isResultAwaited = true;
  let timer;

  function raise() {
    const sinceTap = Date.now() - lastTap.time;
    if (sinceTap > IMPATIENCE_MS) return;
    for (const [side, pixels] of Object.entries(lastTap.area)) shield.style[side] = `${pixels}px`;
    if (!shield.isConnected) document.documentElement.append(shield);
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), Math.max(SECOND_TAP_MS - sinceTap, TO_NOTICE_MS));
  }

  function areaAround({ clientX: x, clientY: y }, control) {
    const box = control.getBoundingClientRect();
    const left = Math.max(box.left, x - DRIFT_PX);
    const top = Math.max(box.top, y - DRIFT_PX);
    const right = Math.min(box.right, x + DRIFT_PX);
    const bottom = Math.min(box.bottom, y + DRIFT_PX);
    return { left, top, width: right - left, height: bottom - top };
  }

  function onClick(event) {
    if (event.target === shield) return event.stopPropagation();
    const control = event.target.closest(ACTS);
    const isByKeyboard = !event.detail;
    if (!control || isByKeyboard) return;
    lastTap = { time: Date.now(), area: areaAround(event, control) };
    pressed = { control, words: control.textContent, x: event.clientX, y: event.clientY };
    isResultAwaited = true;
    if (!control.hasAttribute("data-repeats")) raise();
  }

  // A pad moves on at the tap, so its reply is no surprise unless it puts something else under the finger.
  function isPadAsItWas() {
    if (!pressed) return false;
    const { control, words, x, y } = pressed;
    return control.closest(PAD) && control.textContent === words && document.elementsFromPoint(x, y).includes(control);
  }

  function onResult() {
    if (lastTap && isResultAwaited && !isPadAsItWas()) raise();
    isResultAwaited = false;
  }

  // Whoever touches something else has moved on.
  function drop({ target }) {
    if (target === shield) return;
    lastTap = null;
    clearTimeout(timer);
    shield.remove();
  }

  addEventListener("click", onClick, true);
  for (const name of ["pointerdown", "keydown", "input"]) addEventListener(name, drop, true);
  addEventListener("htmx:afterSettle", ({ detail }) => {
    if (!detail.isPoll) onResult();
  });
  addEventListener("DOMContentLoaded", onResult);

  try {
    lastTap = JSON.parse(sessionStorage.getItem(STORED_AS));
    sessionStorage.removeItem(STORED_AS);
    addEventListener("pagehide", () => sessionStorage.setItem(STORED_AS, JSON.stringify(lastTap)));
  } catch {
    // Where storage is forbidden, the shield does not outlast its page.
  }
  if (lastTap) raise();
}
