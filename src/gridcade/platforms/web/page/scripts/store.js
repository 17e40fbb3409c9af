// The store of ui/platform.py: read from memory, written through to IndexedDB, and kept in step
// with other tabs. A change stays in `#unsaved` until it is on disk, so when the browser refuses,
// play goes on from memory and the write is tried again later.

import { Database } from "./database.js";
import { Mirror } from "./mirror.js";

const NAME = "gridcade";
const RETRY_MS = 5000;
const MAX_SET_ASIDE = 8;
const DAMAGE = ["NotFoundError", "NotReadableError", "DataError"];
// The names that bridge/store.py has words for. Any other error is "refused".
const PROBLEMS = { QuotaExceededError: "full", VersionError: "newer" };

export class Store {
  #mirror = new Mirror();
  #database;
  #otherTabs;
  #unsaved = new Map();
  #isFailing = false;
  #retryTimer = 0;
  #hasAskedToPersist = false;
  #earlyProblems = [];
  #report = (problem) => this.#earlyProblems.push(problem);

  /** Never fails: without a database, the store keeps nothing beyond the visit. */
  async open() {
    try {
      this.#otherTabs = new BroadcastChannel(NAME);
      this.#otherTabs.onmessage = ({ data: keys }) => this.#catchUp(keys);
      await this.#openUndamaged();
    } catch (error) {
      this.#database?.close();
      this.#database = undefined;
      this.#fail(error);
    }
    // A page that comes back from the browser's memory has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#load().catch(() => {}));
  }

  reportTo(report) {
    this.#report = report;
    for (const problem of this.#earlyProblems) report(problem);
  }

  get(key) {
    return this.#mirror.get(key);
  }

  keysAsJson(prefix, last) {
    return JSON.stringify(this.#mirror.keys(prefix, last));
  }

  count(prefix) {
    return this.#mirror.count(prefix);
  }

  writeJson(changesJson) {
    const changes = JSON.parse(changesJson);
    for (const [key, value] of changes) {
      this.#mirror.set(key, value);
      this.#unsaved.set(key, value);
    }
    if (this.#database) this.#save(this.#isFailing ? [...this.#unsaved] : changes);
  }

  /** A damaged database is left as it is, and the next name is used in its place. */
  async #openUndamaged() {
    for (let number = 1; ; number++) {
      const database = (this.#database = new Database(number > 1 ? `${NAME}-${number}` : NAME));
      try {
        await database.open();
        await this.#load();
      } catch (error) {
        if (!DAMAGE.includes(error?.name) || number > MAX_SET_ASIDE) throw error;
        database.close();
        continue;
      }
      if (database.wasWiped) this.#report("lost");
      else if (database.isNew && number > 1) this.#report("damaged");
      return;
    }
  }

  async #load() {
    this.#mirror = new Mirror(await this.#database.readAll());
    for (const [key, value] of this.#unsaved) this.#mirror.set(key, value);
  }

  /** Read what another tab wrote, rather than be told it, so that tabs agree on who was last. */
  async #catchUp(keys) {
    const entries = await this.#database?.read(keys).catch(() => []);
    for (const [key, value] of entries ?? []) {
      if (!this.#unsaved.has(key)) this.#mirror.set(key, value);
    }
  }

  async #save(changes) {
    try {
      await this.#database.write(changes);
    } catch (error) {
      // Safari drops the connection of a tab in the background; that is worth no notice.
      const isDropped = error?.name === "InvalidStateError" && !this.#isFailing;
      if (!isDropped) this.#fail(error);
      this.#retryIn(isDropped ? 0 : RETRY_MS);
      return;
    }
    for (const [key, value] of changes) {
      if (this.#unsaved.get(key) === value) this.#unsaved.delete(key);
    }
    this.#isFailing &&= this.#unsaved.size > 0;
    const keys = changes.map(([key]) => key);
    this.#otherTabs.postMessage(keys);
    if (keys.some((key) => key.startsWith("result/"))) this.#askToPersist();
  }

  #retryIn(delayMs) {
    this.#retryTimer ||= setTimeout(async () => {
      await this.#database.open().catch((error) => this.#fail(error));
      this.#retryTimer = 0;
      this.#save([...this.#unsaved]);
    }, delayMs);
  }

  #fail(error) {
    if (!this.#isFailing) this.#report(PROBLEMS[error?.name] ?? "refused");
    this.#isFailing = true;
  }

  /** Firefox puts this question to the player, so it waits until there is a result to lose. */
  #askToPersist() {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }
}
