// A live class: the seat's secret, the page's address, and the projector's window.

// On a Hub, users share an origin, and pupils may share a computer.
const seatKey = () => {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  return `ardoise-seat ${config ? JSON.parse(config).baseUrl : ""}`;
};

function keptSeat(changes = {}) {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const secret = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  globalThis.ardoiseSeat ??= { secret }; // With storage barred, a seat lasts as long as the page.
  try {
    Object.assign(globalThis.ardoiseSeat, JSON.parse(localStorage.getItem(seatKey())), changes);
    localStorage.setItem(seatKey(), JSON.stringify(globalThis.ardoiseSeat));
  } catch {
    Object.assign(globalThis.ardoiseSeat, changes);
  }
  return globalThis.ardoiseSeat;
}

const tell = (element, panel, value) =>
  panel.model.send({ kind: "measure", key: element.dataset.key, value });

specials.memory = (element, invitation, was, panel) => {
  if (invitation && invitation !== was) keptSeat({ invitation });
  if (was !== undefined) return;
  tell(element, panel, keptSeat());
  // A kernel outlasts its tab, and the desk would take the pupil to be still here.
  addEventListener("pagehide", ({ persisted }) => {
    if (element.isConnected && !persisted) panel.model.send({ kind: "gone" });
  });
};

specials.address = (element, _, was, panel) => {
  if (!was) tell(element, panel, location.origin);
};

// Nobody can scroll a wall, so the names are as large as lets every table show.
function fitTables(body) {
  const tables = body.querySelector(".groups");
  for (let percent = 130; tables && percent >= 40; percent -= 10) {
    body.style.setProperty("--fit", `${percent}%`);
    if (tables.scrollHeight <= tables.clientHeight) return;
  }
}

// The window has no kernel and no script of its own: the desk's page keeps it up to date.
function project(panel) {
  const page = globalThis.ardoiseProjector;
  if (!page || page.closed) return;
  const { head, body } = page.document;
  if (!body.firstChild) {
    page.document.title = "Ardoise";
    head.appendChild(document.createElement("style")).textContent = panel.model.get("_css");
    body.className = "ardoise-projector";
    body.appendChild(document.createElement("div")).className = "ardoise";
    body.ondblclick = () => body.requestFullscreen();
    page.onresize = () => fitTables(body);
  }
  page.document.documentElement.lang = panel.projection[1].lang;
  patchChildren(body.firstChild, [panel.projection], panel);
  showTimers(body);
  fitTables(body);
  page.clearInterval(page.ticking);
  page.ticking = page.setInterval(() => showTimers(body), 250);
}

specials.projects = (_, tree, __, panel) => {
  panel.projection = tree;
  project(panel);
};

specials.opens = (button, _, was, panel) => {
  if (was) return;
  button.addEventListener("click", () => {
    globalThis.ardoiseProjector = window.open("", "ardoise-projector", "width=1100,height=650");
    // Left open by a page that has gone, it would go on showing what the teacher strikes.
    addEventListener("pagehide", () => globalThis.ardoiseProjector?.close());
    project(panel);
  });
};
