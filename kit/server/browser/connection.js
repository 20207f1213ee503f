// A websocket that opens again for as long as it takes, and notices when it has gone silent.
//
// Only an answer shows that the link works both ways: a pong, or what `answered` is told of.
// Two clocks run while one is due. The first raises the alarm; the second, slower, gives the
// socket up for a new one.

const PING_MS = 1000;
const ALARM_MS = 1700; // With the wait for the next ping, under three seconds.
const LATE_MS = 300; // A timer that is later than this was held up, and so were the messages.
const PATIENCE_MS = { waking: 700, least: 4000, most: 16_000 };
const RETRY_MS = { least: 300, most: 3000 };

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: any) => void} received Parsed JSON, or the Blob of a binary frame.
 * @property {(isCut: boolean) => void} changed
 * @property {() => boolean} worksUnseen Whether to reconnect while the page is hidden.
 */

export class Connection {
  isCut = false;
  #open;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #isRunning = false;
  #isVisible = true;
  #retryMs = RETRY_MS.least;
  #patienceMs = PATIENCE_MS.least;
  #busyUntil = 0;
  #ping = new Timer();
  #alarm = new Timer();
  #patience = new Timer();
  #retry = new Timer();

  /**
   * @param {() => WebSocket} open
   * @param {Listener} listener
   */
  constructor(open, listener) {
    this.#open = open;
    this.#listener = listener;
  }

  start(delayMs = 0) {
    this.stop();
    this.#isRunning = true;
    if (delayMs) this.#retry.start(delayMs, () => this.#connectIfWanted());
    else this.#connect();
  }

  stop() {
    this.#isRunning = false;
    this.#drop();
    this.#alarm.stop();
    this.#setCut(false);
  }

  /**
   * Send a message if the socket is open. Whoever needs it to arrive sends it again on `opened`.
   * @param {object} message
   */
  send(message) {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(message));
  }

  /** Hear that the server has answered something that this page sent. */
  answered() {
    this.#alarm.stop();
    this.#patience.stop();
    this.#setCut(false);
  }

  /**
   * Take silence for no cut, for so long: pings and pongs wait behind a file. Nought ends that.
   * @param {number} milliseconds
   */
  allow(milliseconds) {
    this.#busyUntil = Date.now() + milliseconds;
  }

  /** Hear that the page is hidden. Its timers may now run late, or not at all. */
  sleep() {
    this.#isVisible = false;
    this.#ping.stop();
    this.answered();
  }

  /** Hear that the page is in sight or the network is back, and find out at once if the link is. */
  wake() {
    this.#isVisible = true;
    if (!this.#isRunning) return;
    this.#retryMs = RETRY_MS.least;
    if (!this.#isOpen) return this.#connect();
    // A socket that died in its sleep still looks open. Its successor must beat the alarm.
    this.#patience.start(PATIENCE_MS.waking, () => this.#giveUp());
    this.#sendPing();
  }

  get #isOpen() {
    return this.#socket?.readyState === 1;
  }

  get #isBusy() {
    return Date.now() < this.#busyUntil;
  }

  #connectIfWanted() {
    if (this.#isVisible || this.#listener.worksUnseen()) this.#connect();
  }

  #connect() {
    this.#drop();
    const socket = (this.#socket = this.#open());
    socket.onopen = () => {
      this.#listener.opened();
      if (this.#isVisible) this.#ping.start(PING_MS, () => this.#sendPing());
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#reconnect();
    this.#expectAnswer();
  }

  #drop() {
    for (const timer of [this.#ping, this.#patience, this.#retry]) timer.stop();
    this.allow(0);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #reconnect() {
    this.#drop();
    // By chance, so that a whole class does not come back at once.
    this.#retry.start(this.#retryMs * (0.3 + 0.7 * Math.random()), () => this.#connectIfWanted());
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
    this.#expectAnswer();
  }

  /** @param {string | Blob} data */
  #receive(data) {
    const message = typeof data === "string" ? JSON.parse(data) : data;
    if (message.kind !== "pong") return this.#listener.received(message);
    this.#retryMs = RETRY_MS.least;
    this.#patienceMs = PATIENCE_MS.least;
    this.answered();
  }

  #sendPing() {
    this.send({ kind: "ping" });
    this.#ping.start(PING_MS, () => this.#sendPing());
    this.#expectAnswer();
  }

  #expectAnswer() {
    if (this.#socket && !this.#patience.isRunning) {
      this.#patience.start(this.#patienceMs, () => this.#giveUp());
    }
    if (!this.#isVisible || this.isCut || this.#alarm.isRunning) return;
    this.#alarm.start(ALARM_MS, (lateMs) => {
      if (lateMs > LATE_MS)
        this.wake(); // As when a laptop's lid was shut, with no event.
      else if (!this.#isBusy) this.#setCut(true);
    });
  }

  #giveUp() {
    if (this.#isBusy) return;
    // The link may only be slow, and then needs longer.
    this.#patienceMs = Math.min(2 * this.#patienceMs, PATIENCE_MS.most);
    this.#connectIfWanted();
  }

  /** @param {boolean} isCut */
  #setCut(isCut) {
    if (isCut === this.isCut) return;
    this.isCut = isCut;
    this.#listener.changed(isCut);
  }
}

/** A timeout that can be asked whether it is running, and tells how late it was. */
class Timer {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #id;

  get isRunning() {
    return this.#id !== undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {(lateMs: number) => void} action
   */
  start(milliseconds, action) {
    this.stop();
    const due = Date.now() + milliseconds; // Unlike performance.now(), it goes on during sleep.
    this.#id = setTimeout(() => {
      this.#id = undefined;
      action(Date.now() - due);
    }, milliseconds);
  }

  stop() {
    clearTimeout(this.#id);
    this.#id = undefined;
  }
}
