// The store of player/store.py: read from memory, written through to IndexedDB, and kept in step
// with other tabs. A change stays in `#unsaved` until it is on disk, so when the browser refuses,
// play goes on from memory and the write is tried again later.

import { Database } from "./database.js";
import { Mirror } from "./mirror.js";

const NAME = "gridcade";
const RETRY_MS = 5000;
// Browsers drop connections and fail for a moment, as Safari does with a tab in the background.
// So each error is first tried again on a new connection, after these waits, with no notice.
const QUIET_RETRIES_MS = [0, 100, 400];
const LASTING = ["QuotaExceededError", "SecurityError", "VersionError"];
const MAX_SET_ASIDE = 8;
const DAMAGE = ["NotFoundError", "NotReadableError", "DataError"];
// The names that bridge/store.py has words for. Any other error is "refused".
const PROBLEMS = { QuotaExceededError: "full", VersionError: "newer" };

export class Store {
  /** Called when what another tab wrote has been read. */
  onOtherTab = () => {};
  #mirror = new Mirror();
  #database;
  #otherTabs;
  #unsaved = new Map();
  #isFailing = false;
  #failuresInARow = 0;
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
    addEventListener("pageshow", ({ persisted }) => persisted && this.#reload());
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

  pageAsJson(prefix, after, length) {
    return JSON.stringify(this.#mirror.page(prefix, after, length));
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
    if (this.#database) this.#save(this.#failuresInARow ? [...this.#unsaved] : changes);
  }

  /** A damaged database is left as it is, and the next name is used in its place. */
  async #openUndamaged() {
    for (let number = 1; ; number++) {
      const database = (this.#database = new Database(number > 1 ? `${NAME}-${number}` : NAME));
      try {
        await this.#persevere(() => this.#load());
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

  async #reload() {
    if (this.#database) await this.#persevere(() => this.#load()).catch(() => {});
    this.onOtherTab();
  }

  /** Run `read`, and again on a new connection while its error may be a passing one. */
  async #persevere(read) {
    for (let failures = 0; ; failures++) {
      try {
        if (failures || !this.#database.hasOpened) await this.#database.open();
        return await read();
      } catch (error) {
        if (!mayPass(error, failures)) throw error;
        await new Promise((resolve) => setTimeout(resolve, QUIET_RETRIES_MS[failures]));
      }
    }
  }

  /** Read what another tab wrote, rather than be told it, so that tabs agree on who was last. */
  async #catchUp(keys) {
    if (!this.#database) return;
    const entries = await this.#persevere(() => this.#database.read(keys)).catch(() => []);
    for (const [key, value] of entries) {
      if (!this.#unsaved.has(key)) this.#mirror.set(key, value);
    }
    this.onOtherTab();
  }

  async #save(changes) {
    try {
      await this.#database.write(changes);
    } catch (error) {
      this.#retry(error);
      return;
    }
    for (const [key, value] of changes) {
      if (this.#unsaved.get(key) === value) this.#unsaved.delete(key);
    }
    if (!this.#unsaved.size) [this.#isFailing, this.#failuresInARow] = [false, 0];
    const keys = changes.map(([key]) => key);
    this.#otherTabs.postMessage(keys);
    if (keys.some((key) => key.startsWith("result/"))) this.#askToPersist();
  }

  /** A retry writes all that is unsaved as it then stands, so no old value lands on a newer. */
  #retry(error) {
    if (this.#retryTimer) return;
    const failures = this.#failuresInARow++;
    if (!mayPass(error, failures)) this.#fail(error);
    const reconnect = async () => {
      const refusal = await this.#database.open().catch((error) => error);
      this.#retryTimer = 0;
      if (refusal) this.#retry(refusal);
      else this.#save([...this.#unsaved]);
    };
    const waitMs = this.#isFailing ? RETRY_MS : QUIET_RETRIES_MS[failures];
    this.#retryTimer = setTimeout(reconnect, waitMs);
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

function mayPass(error, failuresBefore) {
  return failuresBefore < QUIET_RETRIES_MS.length && !LASTING.includes(error?.name);
}
