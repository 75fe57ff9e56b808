// embed.html: shows the link in its address, and tells the parent page how tall it is.
(() => {
  const widget = document.body.appendChild(document.createElement("offset-lab"));
  const show = () => {
    widget.setAttribute("link", location.hash);
    document.documentElement.dataset.theme = new URLSearchParams(location.hash.slice(1)).get("theme") ?? "auto";
  };
  show();
  addEventListener("hashchange", show);
  document.documentElement.lang = navigator.language;
  const reportHeight = () => parent.postMessage({ type: "offset-lab-height", height: Math.ceil(widget.getBoundingClientRect().height) }, "*");
  new ResizeObserver(reportHeight).observe(widget);
})();
