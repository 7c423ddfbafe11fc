// The controls that zoom a camera, on the board and on the Workshop's map.
import { Maximize, Minus, Plus } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../components/IconButton";
import type { Point } from "../engine/answers";
import type { Camera } from "./camera";

const STEP = 1.4;

/** A ref for the element that the camera fills, which tells the camera of its size. */
export function useFrame(camera: Camera): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = (): void => {
      camera.size.value = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [camera]);
  return frame;
}

/** An event's position in pixels, from the top left of the element that handles it. */
export function pixelOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Browsers report a pinch on a touchpad as a wheel event with Ctrl held. */
export function zoomByWheel(camera: Camera, event: WheelEvent): void {
  event.preventDefault();
  camera.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
}

export function Zoom({ camera, keys }: { camera: Camera; keys?: boolean }): JSX.Element {
  const buttons = [
    { icon: Plus, label: "Zoom in", key: "+", onClick: () => camera.zoom(STEP) },
    { icon: Minus, label: "Zoom out", key: "−", onClick: () => camera.zoom(1 / STEP) },
    { icon: Maximize, label: "Fit the table", key: "0", onClick: () => camera.fit() },
  ];
  return (
    <div class={camera.fitted.value ? "zoom fitted" : "zoom"}>
      {buttons.map(({ key, ...button }) => (
        <IconButton key={key} {...button} {...(keys && { shortcut: key })} />
      ))}
    </div>
  );
}
