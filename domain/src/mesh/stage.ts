import {
  BufferAttribute,
  BufferGeometry,
  DirectionalLight,
  DoubleSide,
  GridHelper,
  HemisphereLight,
  Mesh,
  MeshPhongMaterial,
  PerspectiveCamera,
  Scene,
  Vector3,
  type WebGLRenderer,
} from "three";
import type { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { boundsOf, sizeOf } from "./shape/bounds.ts";
import { rotated, type Rotation } from "./shape/rotation.ts";

/** What is needed of a canvas. */
interface Surface {
  style: { touchAction: string };
  addEventListener(type: "wheel", hear: (turn: Event & { ctrlKey: boolean }) => unknown): void;
}

const UP = new Vector3(0, 0, 1);
const FIELD_OF_VIEW = 30;
/** From here a ball of radius 1 just fills the picture's height. */
const DISTANCE = 1 / Math.sin((FIELD_OF_VIEW / 2) * (Math.PI / 180));

/**
 * A model lying on the bed, as the storefront and the dashboard both show it. They bring the
 * canvas. It draws only when something changes, which spares a phone's battery.
 */
export class Stage {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.05, 50);
  readonly #scene = new Scene();
  readonly #renderer: WebGLRenderer;
  #controls: OrbitControls | undefined;
  // Flat and two-sided, so that it needs no normals and flipped faces look like any other.
  readonly #plastic = new MeshPhongMaterial({
    flatShading: true,
    side: DoubleSide,
    specular: 0x303030,
    shininess: 12,
  });

  readonly #triangles: Float32Array;
  readonly #model = new Mesh(new BufferGeometry(), this.#plastic);
  readonly #bed = new GridHelper(2.4, 12, 0x8c806d, 0x8c806d).rotateX(Math.PI / 2);

  constructor(renderer: WebGLRenderer, triangles: Float32Array) {
    this.#renderer = renderer;
    this.#triangles = triangles;
    this.#model.frustumCulled = false;
    this.#bed.material.setValues({ transparent: true, opacity: 0.35 });

    const sky = new HemisphereLight(0xffffff, 0x55504a, 1.5);
    sky.position.copy(UP);
    // It travels with the camera, so that the side in view is always lit.
    const lamp = new DirectionalLight(0xffffff, 1.9);
    lamp.position.set(-2.5, 3, 0);

    this.camera.up.copy(UP);
    this.camera.position.set(0.55, -1, 0.6).setLength(DISTANCE);
    this.camera.add(lamp).lookAt(0, 0, 0);
    this.#scene.add(this.#model, this.#bed, sky, this.camera);
  }

  /** Puts the model on the bed, turned as its estimate says. Nothing is shown until then. */
  lay(rotation: Rotation | null): void {
    const triangles = rotation ? rotated(this.#triangles, rotation) : this.#triangles;
    const bounds = boundsOf(triangles);
    const size = new Vector3(...sizeOf(bounds));
    const shrink = 2 / (size.length() || 1);
    const model = this.#model;
    model.geometry.dispose();
    model.geometry = new BufferGeometry().setAttribute(
      "position",
      new BufferAttribute(triangles, 3),
    );
    model.scale.setScalar(shrink);
    model.position
      .set(...bounds.min)
      .addScaledVector(size, 0.5)
      .multiplyScalar(-shrink);
    this.#bed.position.z = (-size.z / 2) * shrink - 0.002;
    this.#draw();
  }

  /** The wheel and an upright swipe still scroll the page. A pinch, or Ctrl and the wheel, zooms. */
  mount(canvas: Surface, makeControls: () => OrbitControls): void {
    // Before the controls, so that it hears the wheel first.
    canvas.addEventListener("wheel", (turn) => turn.ctrlKey || turn.stopImmediatePropagation());
    const controls = (this.#controls = makeControls());
    canvas.style.touchAction = "pan-y";
    controls.enablePan = false;
    controls.minDistance = DISTANCE / 3;
    controls.maxDistance = DISTANCE * 2;
    controls.addEventListener("change", () => this.#draw());
  }

  paint(color: string): void {
    this.#plastic.color.set(color);
    this.#draw();
  }

  /** An eighth of the way round, for those who cannot drag. */
  turn(): void {
    this.camera.position.applyAxisAngle(UP, Math.PI / 4);
    this.camera.lookAt(0, 0, 0);
    this.#draw();
  }

  resize(width: number, height: number, pixelRatio: number): void {
    if (width === 0 || height === 0) return;
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(1, this.camera.aspect);
    this.camera.updateProjectionMatrix();
    this.#renderer.setDrawingBufferSize(width, height, Math.min(pixelRatio, 2));
    this.#draw();
  }

  /** A browser allows only a few drawing contexts, so this one is given back at once. */
  close(): void {
    this.#controls?.dispose();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #draw(): void {
    this.#renderer.render(this.#scene, this.camera);
  }
}
