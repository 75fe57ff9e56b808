import CodeBlock from "@theme-original/CodeBlock";

// React owns the page, so it has to make the element itself.
export default function CodeBlockOrWidget(props) {
  if (props.className !== "language-offset-lab") return <CodeBlock {...props} />;
  return <offset-lab><pre>{props.children}</pre></offset-lab>;
}
