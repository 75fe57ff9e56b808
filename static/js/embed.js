// embed.html: shows the link in its address, and tells the parent page how tall it is.
(() => {
  const widget = document.createElement("offset-lab");
  const show = () => widget.setAttribute("link", location.hash);
  show();
  addEventListener("hashchange", show);
  document.documentElement.lang = navigator.language;
  document.querySelector("main")?.append(widget);

  new ResizeObserver(() => {
    const height = Math.ceil(widget.getBoundingClientRect().height);
    // Browsers stop drawing a frame with no height, so it could never report again.
    if (height > 0) parent.postMessage({ type: "offset-lab-height", height }, "*");
  }).observe(widget);
})();
