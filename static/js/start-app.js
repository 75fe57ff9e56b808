// Replaces the prerendered first view by the live app.
(async () => {
  try {
    await wasm_bindgen({ module_or_path: assets.wasm() });
    wasm_bindgen.startApp(/** @type {Element} */ (document.getElementById("app")));
  } catch (error) {
    document.getElementById("no-wasm")?.removeAttribute("hidden");
    throw error;
  }
})();
