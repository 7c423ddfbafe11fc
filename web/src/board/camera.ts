import { computed, signal } from "@preact/signals";
import type { Ground, Point } from "../engine/answers";

const LEAST_ZOOM = 0.6;
const MOST_ZOOM = 12;

const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

/** Which part of the table is seen. It keeps to the same part when the window changes size. */
export class Camera {
  readonly size = signal({ width: 1, height: 1 });
  private readonly view;

  /** How many screen pixels one millimetre of table takes. */
  readonly scale = computed(() => {
    const { width, height } = this.size.value;
    const across = width / (this.ground.width + 2 * this.margin);
    const down = height / (this.ground.depth + 2 * this.margin);
    return Math.min(across, down) * this.view.value.zoom;
  });

  readonly viewBox = computed(() => {
    const { x, y } = this.toTable({ x: 0, y: 0 });
    const { width, height } = this.size.value;
    return `${x} ${y} ${width / this.scale.value} ${height / this.scale.value}`;
  });

  readonly showsAll = computed(() => this.view.value.zoom <= 1);

  readonly fitted = computed(() => {
    const { x, y, zoom } = this.view.value;
    return zoom === 1 && x === this.ground.width / 2 && y === this.ground.depth / 2;
  });

  constructor(
    private readonly ground: Pick<Ground, "width" | "depth">,
    private readonly margin: number,
  ) {
    this.view = signal({ x: ground.width / 2, y: ground.depth / 2, zoom: 1 });
  }

  /** Pixels are counted from the board's top left. */
  toTable(pixel: Point): Point {
    const [view, size, scale] = [this.view.value, this.size.value, this.scale.value];
    return {
      x: view.x + (pixel.x - size.width / 2) / scale,
      y: view.y + (pixel.y - size.height / 2) / scale,
    };
  }

  toPixels(point: Point): Point {
    const corner = this.toTable({ x: 0, y: 0 });
    const scale = this.scale.value;
    return { x: (point.x - corner.x) * scale, y: (point.y - corner.y) * scale };
  }

  fit(): void {
    this.view.value = { x: this.ground.width / 2, y: this.ground.depth / 2, zoom: 1 };
  }

  /** Moves the view by so many pixels, but never so far that its middle leaves the table. */
  pan(right: number, down: number): void {
    const [view, scale] = [this.view.peek(), this.scale.peek()];
    this.view.value = {
      x: clamp(view.x - right / scale, 0, this.ground.width),
      y: clamp(view.y - down / scale, 0, this.ground.depth),
      zoom: view.zoom,
    };
  }

  /** Zooms about a pixel: the point of the table that is under it stays there. */
  zoom(factor: number, pixel?: Point): void {
    const view = this.view.peek();
    const held = pixel && this.toTable(pixel);
    this.view.value = { ...view, zoom: clamp(view.zoom * factor, LEAST_ZOOM, MOST_ZOOM) };
    if (!pixel || !held) return;
    const now = this.toPixels(held);
    this.pan(pixel.x - now.x, pixel.y - now.y);
  }
}
