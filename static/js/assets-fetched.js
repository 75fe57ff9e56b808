// The app's parts as files beside index.html.

/** @type {Assets} */
const assets = {
  async module(name, calls) {
    const files = /** @type {ModuleFiles} */ (MODULES[name]);
    const wasm = fetch(files.wasm);
    return instantiate((await import(`./${files.bindings}`)).default, calls, wasm);
  },
  async course() {
    const response = await fetch("course.txt", { cache: "no-cache" });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  },
};
