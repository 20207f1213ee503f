// anywidget drops every message to a widget whose script took more than two seconds to load, as
// the last ones of a lesson do on a slow computer. Once it has loaded, they can go straight to it.

/** @param {import("./model.js").Model} model */
export function keepHearing(model) {
  // What anywidget hands us is a stand-in. Only a change event names the widget's own model.
  model.on("change:_is_loaded", (own) => {
    if (!own?.comm) return;
    const plain = Object.getPrototypeOf(Object.getPrototypeOf(own));
    own.comm.on_msg(plain._handle_comm_msg.bind(own));
  });
  model.set("_is_loaded", true);
}
