// The <offset-lab> element. It owns a shadow root and a widget, and touches nothing else of the page.

/** @type {Promise<Exports> | undefined} One instance serves every element. */
let widgetModule;
/** @type {Set<OffsetLabElement>} */
const connected = new Set();
const sheet = new CSSStyleSheet();
sheet.replaceSync(BUILD.styles);

/** Hosts name their themes in many ways, but all of them set light text on a dark page. @param {Element} element */
function isOnDarkPage(element) {
  const colour = getComputedStyle(element).color;
  const [first = 0, second = 0, third = 0] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  if (colour.startsWith("rgb")) return first + second + third > 384;
  return colour.startsWith("color") ? first + second + third > 1.5 : first > (colour.startsWith("ok") ? 0.6 : 55);
}

class OffsetLabElement extends HTMLElement {
  static observedAttributes = ["lesson", "beat", "link", "lang", "theme", "controls", "at"];

  #shadow = this.attachShadow({ mode: "open" });
  #textWatch = new MutationObserver(() => this.refresh());
  /** @type {LiveWidget | undefined} */
  #widget;
  #reported = "";
  #complete = false;
  #surroundings = "";

  constructor() {
    super();
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#showText();
    keepFocusInBoards(this.#shadow);
    // Slide decks and books turn the page on keys that were meant for the widget.
    for (const type of ["keydown", "keypress", "keyup"]) this.#shadow.addEventListener(type, (event) => event.stopPropagation());
    // Escape hands the keys back, so that a presenter can move on without the mouse.
    this.#shadow.addEventListener("keydown", (event) => {
      if (event instanceof KeyboardEvent && event.key === "Escape") /** @type {HTMLElement} */ (event.target).blur();
    });
  }

  /** @returns {import("../offset-lab.js").Readings | null} */
  get readings() {
    return this.#widget?.readings() ?? null;
  }

  connectedCallback() {
    connected.add(this);
    this.followPage();
    this.#textWatch.observe(this, { childList: true, characterData: true, subtree: true });
    widgetModule ??= assets.module("widget", boardCalls);
    widgetModule.then(startSoon, (error) => this.#fail(error));
  }

  disconnectedCallback() {
    // An element that is only being moved is connected again by then, and keeps its place.
    queueMicrotask(() => {
      if (this.isConnected) return;
      connected.delete(this);
      this.#textWatch.disconnect();
      this.#widget?.stop();
      this.#widget = undefined;
      this.#complete = false;
      this.#reported = "";
      this.#showText();
    });
  }

  attributeChangedCallback() {
    this.refresh();
  }

  /** Reads the element's text and attributes again. */
  refresh() {
    this.#widget?.follow(this, ...this.#page());
    this.#catchUp();
  }

  /** Catches up with the page's language and theme. */
  followPage() {
    const before = this.#surroundings;
    if (this.#widget && String(this.#page()) !== before) this.refresh();
  }

  get isStarted() {
    return Boolean(this.#widget);
  }

  /** @param {Exports} exports */
  start(exports) {
    this.#widget = new exports.LiveWidget(this, ...this.#page(), () => this.#catchUp());
    this.#complete = this.#widget.isComplete();
    const width = this.clientWidth - 2;
    // Widgets that start together are all measured before any is drawn, so that they share one layout.
    queueMicrotask(() => {
      expectedBoardWidth = width;
      if (this.#widget) this.#shadow.replaceChildren(this.#widget.draw(document.createElement("div")));
    });
    this.#report();
  }

  /** @returns {[string, boolean]} */
  #page() {
    /** @type {[string, boolean]} */
    const page = [this.parentElement?.closest("[lang]")?.getAttribute("lang") || navigator.language, isOnDarkPage(this)];
    this.#surroundings = String(page);
    return page;
  }

  /** @param {unknown} error */
  #fail(error) {
    const textContent = this.matches(":lang(vi)")
      ? "Offset Lab không khởi động được: cần trình duyệt mới, và trang này phải cho phép WebAssembly ('wasm-unsafe-eval')."
      : "Offset Lab could not start: it needs a current browser, and this page must allow WebAssembly ('wasm-unsafe-eval').";
    const notice = Object.assign(document.createElement("p"), { textContent });
    this.#showText();
    this.#shadow.prepend(notice);
    console.error(error);
  }

  /** Until the widget is drawn, and where it cannot be, the scenario stays readable as text. */
  #showText() {
    this.#shadow.replaceChildren(document.createElement("slot"));
  }

  #catchUp() {
    // A microtask never begins inside a drawing, and several changed attributes share one.
    queueMicrotask(() => this.#widget?.redraw());
    this.#report();
  }

  #report() {
    const detail = this.readings;
    if (!this.#widget || !detail) return;
    const [text, complete] = [JSON.stringify(detail), this.#widget.isComplete()];
    const events = [text !== this.#reported && "offset-lab-change", complete && !this.#complete && "offset-lab-complete"];
    [this.#reported, this.#complete] = [text, complete];
    // A listener may remove the element, which it must not do while the wasm is still at work.
    for (const type of events) if (type) queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  }
}

let starting = false;
/** Enough to share the cost of a frame, and few enough that input gets through. */
const STARTED_AT_ONCE = 5;

/**
 * Starts the widget nearest to the reader's view first, and the others when the page has time.
 * @param {Exports} exports
 */
function startSoon(exports) {
  if (starting) return;
  starting = true;
  /** @param {Element} element */
  const distance = (element) => {
    const { top, bottom, width } = element.getBoundingClientRect();
    return width ? Math.max(0, top - innerHeight, -bottom) : Infinity;
  };
  /** @param {number} most */
  const startNearest = (most) => {
    const waiting = [...connected]
      .filter((element) => element.isConnected && !element.isStarted)
      .map((element) => ({ element, far: distance(element) }));
    waiting.sort((a, b) => a.far - b.far || 0).slice(0, most).forEach(({ element }) => element.start(exports));
    starting = waiting.length > most;
    if (starting) whenIdle(() => startNearest(STARTED_AT_ONCE));
  };
  queueMicrotask(() => startNearest(1));
}

/** Safari has no idle callback. @param {() => void} then */
function whenIdle(then) {
  if (typeof requestIdleCallback === "function") requestIdleCallback(then, { timeout: 300 });
  else setTimeout(then);
}
