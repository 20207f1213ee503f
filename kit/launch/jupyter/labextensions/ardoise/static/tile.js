// Ardoise's tile in JupyterLab's launcher. JupyterLab loads an extension as a module federation
// container, which is only `init` and `get`: written out here, it needs no build step.

(() => {
  const COMMAND = "ardoise:open";
  const FRONT_ENDS = ["@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas"];
  const iconAddress = new URL("icon.svg", document.currentScript.src);
  const polyfills = import(new URL("polyfills.js", document.currentScript.src));
  let shared;

  async function borrow(name) {
    const [offer] = Object.values(shared[name]);
    return (await offer.get())();
  }

  function tell({ commands }, message, type) {
    return commands.execute("apputils:notify", { message, type, options: { autoClose: false } });
  }

  async function checkFrontEnds(app) {
    await app.restored;
    const { ardoiseNoFrontEnd } = JSON.parse(document.getElementById("jupyter-config-data").text);
    const loaded = app.listPlugins().map((id) => id.split(":")[0]);
    if (!FRONT_ENDS.every((name) => loaded.includes(name))) tell(app, ardoiseNoFrontEnd, "error");
  }

  async function open(app, { ServerConnection }) {
    const { serverSettings } = app.serviceManager;
    const pages = `${serverSettings.baseUrl}ardoise/app/`;
    // First, or the browser would take it for a pop-up that nobody asked for.
    window.open(`${pages}menu`);
    const request = { method: "POST" };
    const reply = await ServerConnection.makeRequest(`${pages}notebooks`, request, serverSettings);
    if (!reply.ok) {
      return tell(app, reply.status === 409 ? await reply.text() : reply.statusText, "error");
    }
    const { folder, news } = await reply.json();
    for (const sentence of news) tell(app, sentence, "info");
    return app.commands.execute("filebrowser:go-to-path", { path: `/${folder}` });
  }

  async function plugins() {
    await polyfills; // JupyterLab waits for its plugins before it shows any widget.
    if (!shared["@jupyterlab/launcher"]) return []; // Voilà loads every extension, and has none.
    const [{ ILauncher }, { LabIcon }, services, svgstr] = await Promise.all([
      ...["launcher", "ui-components", "services"].map((name) => borrow(`@jupyterlab/${name}`)),
      fetch(iconAddress).then((reply) => reply.text()),
    ]);
    function activate(app, launcher) {
      const icon = new LabIcon({ name: "ardoise:icon", svgstr });
      app.commands.addCommand(COMMAND, { label: "Ardoise", icon, execute: () => open(app, services) });
      launcher?.add({ command: COMMAND, category: "Ardoise", categoryRank: -1 });
      checkFrontEnds(app);
    }
    return [{ id: "ardoise:tile", autoStart: true, optional: [ILauncher], activate }];
  }

  (window._JUPYTERLAB ??= {}).ardoise = {
    init: (scope) => void (shared = scope),
    get: () => plugins().then((found) => () => ({ __esModule: true, default: found })),
  };
})();
