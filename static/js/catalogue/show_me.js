// "Show me": steps through a demonstration's frames, which the server has drawn.
const TO_LOOK_MS = 1400;
const TO_READ_A_LETTER_MS = 45;
const AFTER_SPEECH_MS = 700;

customElements.define("show-me", class extends HTMLElement {
  #place = 0;
  #isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  #isSpeaking = false;
  #timer;
  #utterance;
  // Whoever scrolls away, or opens another card, comes back to the frame that they left.
  #watcher = new IntersectionObserver((changes) => changes.at(-1).isIntersecting || this.#pause());
  #onHiding = () => document.hidden && this.#pause();

  // It comes here again if its card is redrawn around it, and then stays as it was.
  async connectedCallback() {
    const loading = [...this.querySelectorAll("link")].filter((link) => !link.sheet);
    await Promise.all(loading.map((link) => new Promise((done) => { link.onload = link.onerror = done; })));
    if (!this.isConnected) return;
    const isNew = this.hidden;
    this.hidden = false;
    this.#part("speaks").hidden = !window.speechSynthesis;
    this.addEventListener("click", this.#onClick);
    this.addEventListener("keydown", this.#onKey);
    document.addEventListener("visibilitychange", this.#onHiding);
    this.#show(this.#place);
    if (isNew) {
      this.focus({ preventScroll: true });
      this.scrollIntoView({ block: "nearest" });
    }
    this.#watcher.observe(this);
  }

  disconnectedCallback() {
    this.#hush();
    this.#watcher.disconnect();
    document.removeEventListener("visibilitychange", this.#onHiding);
  }

  #part(name) {
    return this.querySelector(`[data-${name}]`);
  }

  get #frames() {
    return [...this.querySelectorAll("[data-frame]")];
  }

  get #isAtTheEnd() {
    return this.#place === this.#frames.length - 1;
  }

  #onClick({ target }) {
    const { dataset } = target.closest("button") ?? { dataset: {} };
    if ("step" in dataset) {
      this.#isPlaying = false;
      this.#show(this.#place + Number(dataset.step));
    } else if ("pauses" in dataset && this.#isPlaying) {
      this.#pause();
    } else if ("pauses" in dataset) {
      this.#isPlaying = true;
      this.#show(this.#isAtTheEnd ? 0 : this.#place);
    } else if ("speaks" in dataset) {
      this.#isSpeaking = !this.#isSpeaking;
      this.#part("speaks").setAttribute("aria-pressed", this.#isSpeaking);
      this.#show(this.#place);
    }
  }

  #onKey(event) {
    if (event.key !== " " || event.target !== this) return;
    event.preventDefault();
    this.#part("pauses").click();
  }

  #show(place) {
    const frames = this.#frames;
    this.#hush();
    this.#place = Math.max(0, Math.min(place, frames.length - 1));
    frames.forEach((frame, each) => frame.classList.toggle("is-on", each === this.#place));
    if (this.#isAtTheEnd) {
      this.#isPlaying = false;
      this.#part("try").hidden = false;
    }
    this.#label();

    const caption = frames[this.#place].querySelector(".caption").textContent.replace(/\s+/g, " ");
    this.querySelector("[role=status]").textContent = caption;
    const toRead = TO_LOOK_MS + TO_READ_A_LETTER_MS * caption.length;
    if (this.#isSpeaking) this.#say(caption, toRead);
    else this.#goOnAfter(toRead);
  }

  #say(caption, toRead) {
    this.#utterance = Object.assign(new SpeechSynthesisUtterance(caption), {
      lang: document.documentElement.lang,
      onend: () => this.#goOnAfter(AFTER_SPEECH_MS),
      onerror: () => this.#goOnAfter(toRead), // as when the browser has no voice
    });
    speechSynthesis.speak(this.#utterance);
  }

  #goOnAfter(milliseconds) {
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#show(this.#place + 1), milliseconds);
  }

  #pause() {
    this.#isPlaying = false;
    this.#hush();
    this.#label();
  }

  #hush() {
    clearTimeout(this.#timer);
    if (!this.#utterance) return;
    this.#utterance.onend = this.#utterance.onerror = null;
    this.#utterance = null;
    speechSynthesis.cancel();
  }

  #label() {
    const [back, next] = this.querySelectorAll("[data-step]");
    // Not `disabled`, which would drop the keyboard's place.
    back.setAttribute("aria-disabled", this.#place === 0);
    next.setAttribute("aria-disabled", this.#isAtTheEnd);
    this.#part("pauses").textContent = this.#isPlaying ? "Pause" : this.#isAtTheEnd ? "Again" : "Watch";
    this.#part("place").textContent = `${this.#place + 1} of ${this.#frames.length}`;
  }
});
