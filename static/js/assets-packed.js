// The parts inside the script itself, for hosts where nothing can be fetched.

/** @type {Assets} */
const assets = {
  module: (_name, calls) => instantiate(BUILD.bindings, calls, unpack(BUILD.packedWasm)),
  course: () => unpack(BUILD.packedCourse).text(),
};
