// The part of the page that taps change, and small helpers for reading and writing it.

export const region = document.querySelector("#table, #night");

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const parse = (html) => make("template", { innerHTML: html }).content;

export function wordsOf(element) {
  const words = element.getAttribute("aria-label") ?? element.textContent;
  return words.replace(/\s+/g, " ").trim();
}

export const pollAddress = () => new URL(document.getElementById("poll").getAttribute("hx-get"), location.href);

// What this page's own taps are stored under.
export const here = region && pollAddress().pathname;

// A form that takes one answer, as on screen.
export const isQuestion = (element) => element.matches("form[data-revision]");
