const editor = acquireVsCodeApi();

for (const node of document.querySelectorAll(".state")) {
  const jump = () => editor.postMessage(Number(node.dataset.state));
  node.addEventListener("click", jump);
  node.addEventListener("keydown", (event) => event.key === "Enter" && jump());
}
