// Turns the browser's Back into an event for the app, except at home, where it leaves the page.
//
// Away from home the history holds a few entries of ours for Back to use up. Chrome skips
// entries that were added without a gesture, so they are topped up when there is one.
//
// A shared link that is opened in this tab changes only what follows the `#`, which loads nothing
// and adds an entry. That part is handed on and taken out, so that it is opened only once.
// Until a link's level has been made, the entry remembers it, so that a reload does not lose it.

const SPARE_ENTRIES = 3;

export class BackButton {
  onBack = () => {};
  onLink = () => {};
  /** What followed the `#` when the page was loaded. */
  firstLink = location.hash || (history.state?.unopened ?? "");
  /** Whether this page has been here before, so that its link has already been followed. */
  isReload = history.state !== null && history.state.unopened === undefined;
  #unopened = this.isReload ? undefined : this.firstLink;
  #depth = depthOf(history.state);
  #isUnwinding = false;
  #isHome = true;
  #language;

  constructor() {
    this.#claimEntry();
    addEventListener("popstate", ({ state }) =>
      state === null ? this.#followLink() : this.#arriveAt(depthOf(state)),
    );
    // These run after the frame that the same gesture caused.
    for (const type of ["pointerup", "keyup"]) {
      addEventListener(type, () => this.#isHome || this.#topUp(SPARE_ENTRIES));
    }
  }

  /** Called after every frame. */
  follow({ screen, language }) {
    if (this.#unopened !== undefined && screen !== "wait") {
      this.#unopened = undefined;
      this.#claimEntry();
    }
    const isNews = !this.#isHome || language !== this.#language;
    this.#isHome = screen === "home";
    this.#language = language;
    if (!this.#isHome) this.#topUp(1);
    else if (isNews) this.#settleAtHome();
  }

  #claimEntry() {
    const url = new URL(location);
    url.hash = "";
    history.replaceState({ depth: this.#depth, unopened: this.#unopened }, "", url);
  }

  #followLink() {
    const link = location.hash;
    this.#depth++;
    this.#unopened = link;
    this.#claimEntry();
    // If the next frame is still at home, it takes the new entry back.
    this.#isHome = false;
    this.onLink(link);
  }

  #arriveAt(depth) {
    const isBack = !this.#isUnwinding && depth < this.#depth;
    this.#depth = depth;
    this.#isUnwinding = false;
    this.#claimEntry();
    if (this.#isHome) this.#settleAtHome();
    else if (isBack) this.onBack();
    else this.#topUp(1);
  }

  #topUp(depth) {
    while (!this.#isUnwinding && this.#depth < depth) {
      history.pushState({ depth: ++this.#depth, unopened: this.#unopened }, "");
    }
  }

  #settleAtHome() {
    if (this.#isUnwinding) return;
    forgetLink(this.#language);
    if (this.#depth > 0) {
      this.#isUnwinding = true;
      history.go(-this.#depth);
    }
  }
}

function depthOf(state) {
  return state?.depth ?? 0;
}

/** So that a reload at home stays at home, in the language that it shows. */
function forgetLink(language) {
  const url = new URL(location);
  url.search = url.searchParams.get("lang") === language ? `lang=${language}` : "";
  history.replaceState(history.state, "", url);
}
