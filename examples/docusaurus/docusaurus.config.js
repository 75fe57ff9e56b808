const baseUrl = "/training/";

export default {
  title: "Kafka training",
  url: "https://example.com",
  baseUrl,
  trailingSlash: true,
  scripts: [{ src: `${baseUrl}offset-lab.js`, defer: true }],
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
  themeConfig: { navbar: { title: "Kafka training" } },
};
