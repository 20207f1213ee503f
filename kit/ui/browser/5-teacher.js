// Files go to the kernel in messages, and a link goes to the clipboard.

const PIECE_BYTES = 4_000_000; // The server's websocket closes on a message of over 10 MB.

specials.upload = (element, options, was, panel) => {
  element.upload = options;
  if (was) return;
  const send = async (files) => {
    for (const file of [...files].slice(0, element.upload.several ? undefined : 1)) {
      await upload(file, element.upload.limit, (...piece) => panel.act(element.dataset.key, ...piece));
    }
  };
  element.addEventListener("click", () => {
    // Held by the button, or a browser may collect it while its window is open.
    element.picker = Object.assign(document.createElement("input"), { type: "file" });
    element.picker.multiple = element.upload.several;
    element.picker.onchange = ({ target }) => send(target.files);
    element.picker.click();
  });
  for (const kind of ["dragover", "drop"]) {
    element.addEventListener(kind, (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (kind === "drop") send(event.dataTransfer.files);
    });
  }
};

async function upload(file, limit, send) {
  const { name, size } = file;
  if (size > limit || size === 0) return send({ name, size });
  try {
    for (let offset = 0; offset < size; offset += PIECE_BYTES) {
      send({ name, size, offset }, [await file.slice(offset, offset + PIECE_BYTES).arrayBuffer()]);
    }
  } catch {
    send({ name, size, is_unreadable: true });
  }
}

// A class's worth of puzzles takes seconds, in which the kernel can say nothing.
specials.slow = (button, _, was) => {
  button.removeAttribute("aria-busy");
  if (!was) button.addEventListener("click", () => button.setAttribute("aria-busy", true));
};

// The link's query takes the place of the page's own, which may hold Jupyter's token.
specials.link = (field, link) => (field.value = new URL(link, location.href).href);

// A page on plain HTTP has no navigator.clipboard. Should this fail, the link stays selected.
specials.copies = (button, key, was, panel) => {
  if (was) return;
  button.addEventListener("click", () => {
    panel.root.querySelector(`[data-key="${key}"]`).select();
    panel.act(button.dataset.key, document.execCommand("copy"));
  });
};

// JupyterLab soon wipes the query from the address bar, but the browser remembers it.
specials.arrival = (element, _, was, panel) => {
  const visit = performance.getEntriesByType("navigation")[0];
  const code = new URL(visit?.name ?? "", location.href).searchParams.get("setup");
  if (was || code === null) return;
  const again = Boolean(globalThis.ardoiseHasArrived) || visit?.type === "reload";
  globalThis.ardoiseHasArrived = true;
  panel.act(element.dataset.key, { code, again });
};
