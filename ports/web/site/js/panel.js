// Shows the console's pictures on a canvas.

const SCALE_MAX = 3;

export class Panel {
  #canvas;
  #actualSize = document.createElement('canvas');
  #image = new ImageData(1, 1);
  #shownWidth = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(([entry]) => {
      this.#shownWidth = entry.contentRect.width * devicePixelRatio;
      this.#enlarge();
    }).observe(canvas);
  }

  /** @param {import('./machine.js').Picture} picture */
  show({ width, height, pixels }) {
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      Object.assign(this.#actualSize, { width, height });
    }
    const out = this.#image.data;
    for (let i = 0, at = 0; i < pixels.length; i++) {
      const red = pixels[i] >> 11;
      const green = (pixels[i] >> 5) & 63;
      const blue = pixels[i] & 31;
      out[at++] = (red << 3) | (red >> 2);
      out[at++] = (green << 2) | (green >> 4);
      out[at++] = (blue << 3) | (blue >> 2);
      out[at++] = 255;
    }
    this.#actualSize.getContext('2d')?.putImageData(this.#image, 0, 0);
    this.#enlarge();
  }

  // A whole scale here, and the browser's smoothing for the rest, keep pixels sharp and even.
  #enlarge() {
    const scale = Math.min(Math.ceil(this.#shownWidth / this.#image.width) || 1, SCALE_MAX);
    const width = this.#image.width * scale;
    const height = this.#image.height * scale;
    const context = this.#canvas.getContext('2d', { alpha: false });

    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    if (context) {
      context.imageSmoothingEnabled = false;
      context.drawImage(this.#actualSize, 0, 0, width, height);
    }
  }
}
