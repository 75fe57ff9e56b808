// Run through scripts/test-hosts, which builds the sites.
import base from "../../playwright.config.js";

export default { ...base, testDir: ".", workers: 1 };
