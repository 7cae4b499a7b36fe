// What the pocket edition remembers.
document.documentElement.classList.add("scripted");

const byId = (id) => document.getElementById(id);

// A file preview may refuse storage. Then things last until a reload, and the page says so.
const memory = {
  spare: {},
  read(name, otherwise) {
    try {
      return JSON.parse(localStorage.getItem(`pocket-${name}`)) ?? this.spare[name] ?? otherwise;
    } catch {
      return this.spare[name] ?? otherwise;
    }
  },
  write(name, value) {
    this.spare[name] = value;
    try {
      localStorage.setItem(`pocket-${name}`, JSON.stringify(value));
    } catch {
      byId("forgetful").hidden = false;
    }
  },
};
