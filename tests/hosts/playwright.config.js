// Run through scripts/test-hosts, which builds the sites.
import base from "../../playwright.config.js";

export default { ...base, testDir: ".", outputDir: "../../test-results/hosts", workers: 1 };
