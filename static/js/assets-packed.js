// The parts inside the script itself, for hosts where nothing can be fetched.

/** @type {Assets} */
const assets = {
  whole: (calls) => instantiate(bindings, calls, unpack(BUILD.packedWasm)),
  course: () => unpack(BUILD.packedCourse).text(),
};
