// The board in 3D. WebGL draws the cells, and only when they or the camera change; marks and
// labels lie over them as SVG, so that pointing at a cell costs no new frame.
import * as THREE from 'three';
import { fill, html, svg, upTo } from './dom.js';
import { caption, nameTag, pointerMarks, sceneMarks } from './marks.js';
import { Space, along, bearings, dot } from './space.js';
import { Surfaces } from './surfaces.js';

export class Solid {
  /**
   * Throws where the browser has no WebGL.
   * @param {import('./board.js').Board} board
   * @param {import('./theme.js').Theme} theme
   * @param {import('./scene.js').Sight} sight
   * @param {Camera} camera
   */
  constructor(board, theme, sight, camera) {
    this.renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
    this.board = board;
    this.theme = theme;
    this.sight = sight;
    this.camera = camera;
    this.zoom = 1;
    this.space = new Space(board, sight, camera.explode);
    this.surfaces = new Surfaces(theme);
    this.world = new THREE.Scene().add(...this.surfaces.all.map(({ mesh }) => mesh));
    this.lens = new THREE.OrthographicCamera();
    this.layers = { marks: svg('g'), pointer: svg('g') };
    this.overlay = svg('svg', {}, this.layers.marks, this.layers.pointer);
    this.element = html('div', { class: 'solid' }, this.renderer.domElement, this.overlay);
    /** @type {import('./scene.js').CellScene | null} */
    this.scene = null;
    this.size = [0, 0];
    this.scale = 1;
    this.fromAbove = true;
    this.bearings = bearings(camera);
  }

  close() {
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** @param {import('./scene.js').CellScene} scene */
  show(scene) {
    this.scene = scene;
    this.space = new Space(this.board, this.sight, this.camera.explode);
    this.fromAbove = this.camera.elevation >= 0;
    const layers = upTo(this.space.extents[2]);
    this.surfaces.build(this.space, scene, this.fromAbove ? layers : layers.reverse(), this.sight.fade);
  }

  /** Fits the board to the element, and draws a frame. */
  draw() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.scene || !width || !height) {
      return;
    }
    if (this.fromAbove !== this.camera.elevation >= 0) {
      this.show(this.scene);
    }
    if (width !== this.size[0] || height !== this.size[1]) {
      this.size = [width, height];
      this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
      this.renderer.setSize(width, height, false);
      this.overlay.setAttribute('viewBox', `${-width / 2} ${-height / 2} ${width} ${height}`);
    }
    this.aim(width, height);
    this.renderer.render(this.world, this.lens);
    fill(this.layers.marks, ...this.labels(), ...sceneMarks(this.surface(), this.scene, () => true));
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  aim(width, height) {
    this.bearings = bearings(this.camera);
    const { right, up, towards } = this.bearings;
    const corners = upTo(8).map((corner) => this.space.locate(this.space.corner(corner)));
    /** @param {Vector} direction */
    const reach = (direction) => Math.max(...corners.map((corner) => dot(corner, direction)));
    this.scale = this.zoom * Math.min((width / 2 - 26) / reach(right), (height / 2 - 18) / reach(up));
    const distance = reach(towards) + 4 * this.space.pitch;
    const [x, y] = [width / 2 / this.scale, height / 2 / this.scale];
    Object.assign(this.lens, { left: -x, right: x, top: y, bottom: -y, near: 0, far: 2 * distance });
    this.lens.position.set(...along([0, 0, 0], towards, distance));
    this.lens.up.set(...up);
    this.lens.lookAt(0, 0, 0);
    this.lens.updateProjectionMatrix();
    this.lens.updateMatrixWorld();
  }

  /**
   * @param {number[]} place
   * @returns {Point} In pixels from the middle.
   */
  project(place) {
    const point = this.space.locate(place);
    return [this.scale * dot(point, this.bearings.right), -this.scale * dot(point, this.bearings.up)];
  }

  /** @returns {import('./marks.js').Surface} */
  surface() {
    const locate = (/** @type {number} */ cell) => {
      const place = this.space.places.get(cell);
      return place ? this.project(place) : null;
    };
    return { theme: this.theme, pitch: Math.min(52, 0.85 * this.scale * this.space.pitch), locate };
  }

  /** Each axis is numbered along an edge of the outline: below the board, or left of it. */
  labels() {
    const { space } = this;
    return space.axes.flatMap(({ labels }, axis) => {
      /** @type {(corner: number, value: number) => Point} */
      const at = (corner, value) => {
        const place = Object.assign(space.corner(corner), { [axis]: value });
        // Rows and columns are numbered beside a layer, not beside the wall beyond it.
        const layer = Math.min(Math.max(place[2], 0), space.extents[2] - 1);
        return this.project([place[0], place[1], space.explode > 0.5 ? layer : place[2]]);
      };
      const [dx, dy] = [0, 1].map((i) => at(0, 1)[i] - at(0, 0)[i]);
      const gap = Math.hypot(dx, dy);
      const sign = (axis === 2 ? dy : dx) > 0 ? 1 : -1;
      const outwards = [-dy * sign / gap, dx * sign / gap];
      /** @param {number} corner */
      const distance = (corner) => at(corner, 0)[0] * outwards[0] + at(corner, 0)[1] * outwards[1];
      const edge = upTo(8).reduce((best, corner) => (distance(corner) > distance(best) ? corner : best));
      const every = Math.ceil(13 / gap);
      return labels.map((label, value) => {
        const [x, y] = at(edge, value);
        return gap > 4 && value % every === 0
          && caption(label, [x + 11 * outwards[0], y + 11 * outwards[1]], 12, { fill: this.theme.palette.muted });
      });
    });
  }

  /** @param {import('./scene.js').Pointer} pointer */
  point(pointer) {
    const surface = this.surface();
    const centre = surface.locate(pointer.cell);
    const { accent, ground } = this.theme.palette;
    const paint = { class: 'neighbour', r: 0.15 * surface.pitch, fill: accent, stroke: ground, 'stroke-width': 1.5 };
    const dots = pointer.neighbours.map(surface.locate)
      .map((at) => at && svg('circle', { cx: at[0], cy: at[1], ...paint }));
    fill(this.layers.pointer, ...dots, ...pointerMarks(surface, pointer), centre && nameTag(
      this.theme, this.board.data.cells[pointer.cell], [centre[0], centre[1] - 0.55 * surface.pitch], 13));
  }

  /**
   * The cell that is seen at a place in the window, or -1. What is faded lets the pointer through.
   * @param {number} x
   * @param {number} y
   */
  pick(x, y) {
    const box = this.element.getBoundingClientRect();
    const ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2(2 * (x - box.x) / box.width - 1, 1 - 2 * (y - box.y) / box.height), this.lens);
    const { solid, flat } = this.surfaces;
    const cells = ray.intersectObjects([solid.mesh, flat.mesh])
      .map(({ object, faceIndex }) => (object === solid.mesh ? solid : flat).cells[faceIndex]);
    return [...cells.filter((cell) => cell >= 0), -1][0];
  }
}
