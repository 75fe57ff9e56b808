// The app's parts as files beside index.html.

/** @type {Assets} */
const assets = {
  first: (calls) => instantiate(bindings, calls, fetch(BUILD.firstWasm)),
  async whole(calls) {
    const wasm = fetch(BUILD.appWasm);
    return instantiate((await import(`./${BUILD.appBindings}`)).default, calls, wasm);
  },
  async course() {
    const response = await fetch(BUILD.course, { cache: "no-cache" });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  },
};
