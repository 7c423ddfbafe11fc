import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  text: string | null;
  /** Brings it into view when it appears. */
  scrolls?: boolean;
}

export function Problem({ text, scrolls }: Props): JSX.Element | null {
  const element = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    if (text && scrolls) element.current?.scrollIntoView({ block: "center" });
  }, [text, scrolls]);
  if (!text) return null;
  return (
    <pre ref={element} class="problem" role="alert">
      {text}
    </pre>
  );
}
