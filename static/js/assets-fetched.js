// The wasm and the course as files beside the page.
/** @type {Assets} */
const assets = {
  wasm: () => fetch(BUILD.wasm),
  async course() {
    const response = await fetch(BUILD.course);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  },
};
