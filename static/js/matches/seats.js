// A match's start page.

// Show as many seats as there are players.
for (const headCount of document.querySelectorAll("[data-head-count]")) {
  const showSeats = () => {
    for (const seat of document.querySelectorAll("[data-seating]")) {
      seat.hidden = Number(seat.dataset.seating) > Number(headCount.value);
      for (const input of seat.querySelectorAll("input")) input.disabled = seat.hidden;
    }
  };
  headCount.addEventListener("change", showSeats);
  window.addEventListener("pageshow", showSeats);
  showSeats();
}

// Ticking a variation unticks any that it cannot be played with.
for (const ticked of document.querySelectorAll("[data-clashes]")) {
  ticked.addEventListener("change", () => {
    const clashes = ticked.dataset.clashes.split(" ");
    for (const other of document.querySelectorAll("[data-clashes]")) {
      if (ticked.checked && clashes.includes(other.value)) other.checked = false;
      if (other.value === ticked.dataset.needs && ticked.checked) other.checked = true;
      if (other.dataset.needs === ticked.value && !ticked.checked) other.checked = false;
    }
  });
}

// A pasted list fills the seats, as the server has read it. A group's page has ticks instead.
if (document.getElementById("pasting")) {
  const pasting = document.getElementById("pasting");
  const list = pasting.querySelector("textarea");
  const headCount = document.querySelector("[data-head-count]");
  const seats = [...document.querySelectorAll("[name=name]")];

  const PEOPLE = "[data-understood] :not(:checked) + bdi";
  const understood = () => [...pasting.querySelectorAll(PEOPLE)].map((name) => name.textContent);
  let copied = understood();

  function fillSeats() {
    const names = understood();
    const hasRoom = names.length <= seats.length;
    document.getElementById("too-many").hidden = hasRoom;
    const isSame = names.join("\n") === copied.join("\n");
    copied = names;
    if (isSame || !names.length || !hasRoom) return;
    seats.forEach((seat, place) => { seat.value = names[place] ?? ""; });
    headCount.value = [...headCount.options].find((option) => option.value >= names.length).value;
    headCount.dispatchEvent(new Event("change"));
  }

  // A seat's box would run the lines of a list together into one name.
  function divertList(event) {
    const text = event.clipboardData.getData("text");
    if (!/[\n\t,;]/.test(text.trim())) return;
    event.preventDefault();
    pasting.open = true;
    list.value = text;
    list.focus();
    list.dispatchEvent(new Event("input"));
  }

  pasting.addEventListener("htmx:afterRequest", fillSeats);
  for (const seat of seats) seat.addEventListener("paste", divertList);
}
