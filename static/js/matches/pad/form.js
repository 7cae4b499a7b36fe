// Points the pad's form at a place, without waiting for the server to draw it there.
import { make, parse, region } from "../../taps/page.js";
import { forgetTyping, markTyped } from "../../taps/typing.js";
import { boxesFilledBy, facts, keyOf, placeIn, rowAt, tableAt } from "./sheet.js";

export const figure = (number) => number.toLocaleString("en-GB").replace("-", "−");
export const formOnShow = () => region.querySelector("[data-writes]:not([hidden])");

export function isPointedAt(form, place) {
  const at = form && !form.hasAttribute("data-done") ? placeIn(new FormData(form)) : null;
  return keyOf(at) === keyOf(place);
}

const kindOf = (place) => (place.table ? "table" : place.row === undefined ? "box" : "cell");
const eyebrow = (...words) => make("span", { className: "eyebrow" }, ...words);
const name = (seat) => make("bdi", {}, facts().names[seat]);

// The server draws one form, and sends any other kind as a spare.
function bringOut(kind) {
  const selector = `[data-writes=${kind}]`;
  let form = region.querySelector(selector);
  if (!form) {
    form = facts().spareForms.map((html) => parse(html).querySelector(selector)).find(Boolean);
    if (!form) return null;
    form.toggleAttribute("data-spare", true);
    const others = region.querySelector("[data-writes], .on-pad > .card:last-of-type");
    others.before(form);
    htmx.process(form);
  }
  for (const each of region.querySelectorAll("[data-writes]")) each.hidden = each !== form;
  return form;
}

// `values` has a list for each field's name.
function fill(form, values, areTyped) {
  for (const field of form.querySelectorAll("input:not([type=hidden])")) {
    const given = areTyped ? [] : (values[field.name] ?? []);
    if (field.type === "checkbox") field.defaultChecked = given.includes(field.value);
    else field.defaultValue = given[0] ?? "";
    delete field.dataset.touched;
  }
  for (const option of form.querySelectorAll("[selected]")) option.removeAttribute("selected");
  forgetTyping(form);
  form.reset();
  for (const field of areTyped ? form.querySelectorAll("input:not([type=hidden]), select") : []) {
    const given = values[field.name] ?? [];
    if (field.type === "checkbox") field.checked = given.includes(field.value);
    else field.value = given[0] ?? "";
    markTyped(field);
  }
}

function offerWaysOut(form, { isChosen, isCorrection }) {
  form.querySelector(".helps")?.remove();
  if (!isChosen) return;
  const cancel = make("a", { className: "button quiet", href: form.getAttribute("action") }, "Cancel");
  cancel.setAttribute("hx-get", form.getAttribute("action"));
  const rubOut = make("button", { className: "button quiet", type: "submit", name: "do", value: "clear" }, "Rub it out");
  form.append(make("div", { className: "helps" }, ...(isCorrection && form.elements.points ? [rubOut] : []), cancel));
  htmx.process(cancel);
}

function offerQuickScores(form, scores) {
  const group = form.querySelector(".options.number");
  if (!group || [...group.children].map((each) => each.value).join() === scores.join()) return;
  const button = (value) => make("button", { className: "button", type: "submit", name: "quick", value }, figure(value));
  group.replaceChildren(...scores.map(button));
}

// Each of these returns the form's subject, its heading and its button's label.
const DRAW = {
  cell(form, { row, seat }, isCorrection) {
    const { label, hint, quick } = rowAt(row);
    const turn = eyebrow(label, parse(hint));
    if (seat === undefined) return [label, [turn, " ", make("span", {}, "Who won?")]];
    offerQuickScores(form, quick);
    form.elements.points.setAttribute("aria-label", `Score for ${facts().names[seat]}`);
    if (isCorrection) form.querySelector("[data-either]")?.toggleAttribute("data-typing", true);
    const whose = isCorrection ? ["Correct ", name(seat), "'s score"] : [name(seat), "'s turn"];
    return [`${facts().names[seat]}, ${label}`, [turn, " ", make("span", {}, ...whose)], isCorrection ? "Save" : "Add"];
  },

  box(form, { seat }) {
    for (const link of form.querySelectorAll("[data-box] a")) {
      const address = link.getAttribute("href").replace(/seat=\d+/, `seat=${seat}`);
      for (const attribute of ["href", "hx-get"]) link.setAttribute(attribute, address);
    }
    return [facts().names[seat], [eyebrow(name(seat), "'s turn"), " Which box will you fill?"]];
  },

  table(form, place, isCorrection) {
    form.querySelectorAll(".four .check").forEach((label, order) => {
      const seat = tableAt(place).four[order];
      const feats = label.nextElementSibling;
      label.querySelector("input").value = seat;
      label.querySelector("bdi").replaceWith(name(seat));
      feats.name = feats.name.replace(/\d+$/, seat);
      feats.setAttribute("aria-label", `${feats.getAttribute("aria-label").split(" ")[0]} for ${facts().names[seat]}`);
    });
    const { label } = rowAt(place.row);
    const heading = [eyebrow(label), ` Which two won at table ${place.table}?`];
    return [`${label}, table ${place.table}`, heading, `${isCorrection ? "Replace" : "Add"} table ${place.table}`];
  },
};

export function hideFilledBoxes(form) {
  const filled = boxesFilledBy(Number(form.elements.seat.value));
  for (const box of form.querySelectorAll("[data-box]")) box.hidden = filled.includes(Number(box.dataset.box));
}

// `values` are what the place holds, if anything. Those that `areTyped` are not on the server's pad.
export function pointAt(place, { isChosen = false, values = null, areTyped = false } = {}) {
  const form = bringOut(kindOf(place));
  if (!form) return null;
  form.removeAttribute("data-done");
  form.querySelector("[role=alert]")?.remove();
  for (const part of ["row", "seat", "table"].filter((each) => each in place)) form.elements[part].value = place[part];
  form.elements.revision.value = region.querySelector("[data-revision]").dataset.revision;
  const [subject, heading, label] = DRAW[kindOf(place)](form, place, Boolean(values));
  form.dataset.says = subject;
  form.querySelector("[data-prompt]").replaceChildren(...heading);
  if (label) form.querySelector("#save").textContent = label;
  offerWaysOut(form, { isChosen, isCorrection: Boolean(values) });
  fill(form, values ?? {}, areTyped);
  form.dispatchEvent(new Event("pad:moved", { bubbles: true }));
  return form;
}

// Only the server can say what comes after the entries that are waiting.
export function pointNowhere() {
  const form = formOnShow();
  if (!form) return;
  if (form.hasAttribute("data-spare") && region.querySelector("#result")) return form.remove();
  forgetTyping(form);
  form.toggleAttribute("data-done", true);
  form.querySelector("[data-prompt]").replaceChildren(eyebrow("That is all for now"), " Waiting for an answer…");
}
