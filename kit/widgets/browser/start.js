// All the script that each widget carries. It runs the rest, which one widget holds for them all.

export default () => {
  /** @type {ReturnType<typeof import("./widget.js").makeWidget> | undefined} */
  let widget;

  /** @param {{ model: import("./model.js").Model, el: HTMLElement }} context */
  async function render({ model, el }) {
    const code = await model.widget_manager.get_model(model.get("_code").replace("IPY_MODEL_", ""));
    code.loading ??= import(
      URL.createObjectURL(new Blob([code.get("script")], { type: "text/javascript" }))
    ).then((script) => script.load());
    const { makeWidget } = await code.loading;
    return (widget ??= makeWidget(code.get("styles")))?.render({ model, el });
  }

  return { render };
};
