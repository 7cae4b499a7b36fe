// A match's start page: a pasted list fills the seats, as the server has read it.
{
  const pasting = document.getElementById("pasting");
  const list = pasting.querySelector("textarea");
  const headCount = document.querySelector("[data-head-count]");
  const seats = [...document.querySelectorAll("[name=name]")];

  const understood = () => [...pasting.querySelectorAll("[data-understood] bdi")].map((name) => name.textContent);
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

  pasting.addEventListener("htmx:afterSwap", fillSeats);
  for (const seat of seats) seat.addEventListener("paste", divertList);
}
