import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps the current item of a list in view within its tab, and scrolls nothing else. */
export function useCurrentInView<List extends HTMLElement>(
  current: unknown,
): RefObject<List | null> {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    const body = item?.closest(".tab-body");
    if (item && body) body.scrollTop = item.offsetTop - (body.clientHeight - item.offsetHeight) / 2;
  }, [current]);
  return list;
}
