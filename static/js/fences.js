// Defines the element, turns `offset-lab` code blocks into it, and follows the page as it changes.

const FENCES = "code:is(.language-offset-lab, .lang-offset-lab, .offset-lab), pre.offset-lab > code, .language-offset-lab code";

function replaceFences() {
  for (const code of document.querySelectorAll(FENCES)) {
    const block = code.closest("pre");
    // React owns Docusaurus's code blocks; its recipe swaps them before they get here.
    if (!block || block.closest(".theme-code-block")) continue;
    // The leading line break stands for the one after an opening tag, so that line numbers match the fence.
    block.replaceWith(Object.assign(document.createElement("offset-lab"), { textContent: `\n${code.textContent}` }));
  }
}

function watchPage() {
  const followPage = () => connected.forEach((element) => element.followPage());
  replaceFences();
  new MutationObserver(replaceFences).observe(document.documentElement, { childList: true, subtree: true });
  const themeWatch = new MutationObserver(followPage);
  for (const element of [document.documentElement, document.body]) themeWatch.observe(element, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followPage);
  // Some hosts fade to a new theme, and some load its style sheet only when it is chosen.
  document.addEventListener("transitionend", (event) => event.propertyName === "color" && followPage());
  document.addEventListener("load", (event) => event.target instanceof HTMLLinkElement && followPage(), true);
}

// A host with client-side navigation may run this script on every page.
if (!customElements.get("offset-lab")) {
  customElements.define("offset-lab", OffsetLabElement);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", watchPage);
  else watchPage();
}
