// The triangles of the solid: stones, empty cells, and the faces that the players must join.
import * as THREE from 'three';
import { upTo } from './dom.js';
import { along, cross, unit } from './space.js';
import { blend, channels } from './theme.js';

// Lit as the still figures are. A vertex with a `lift` belongs to a symbol, which faces the camera.
const VERTEX_SHADER = `
  attribute vec4 colour;
  attribute vec3 lift;
  varying vec4 shade;
  void main() {
    float lit = length(normal) > 0.0 ? dot(normalMatrix * normal, normalize(vec3(-0.55, 0.95, 1.0))) - 0.6 : 0.0;
    shade = vec4(lit > 0.0 ? mix(colour.rgb, vec3(1.0), 0.62 * lit) : colour.rgb * (1.0 + 0.34 * lit), colour.a);
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0) + vec4(lift, 0.0));
  }`;
const FRAGMENT_SHADER = 'varying vec4 shade; void main() { gl_FragColor = shade; }';

/** @typedef {{colour: string, opacity?: number, cell?: number, normal?: Vector, lifts?: Vector[]}} Finish */

/** One mesh, which remembers the cell of each triangle. */
export class Triangles {
  /** @param {{transparent: boolean, side: number}} kind */
  constructor({ transparent, side }) {
    this.mesh = new THREE.Mesh(new THREE.BufferGeometry(), new THREE.ShaderMaterial({
      vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER, transparent, depthWrite: !transparent, side,
    }));
    this.mesh.frustumCulled = false;
    /** @type {Record<string, number[]>} */
    this.values = {};
    /** @type {number[]} */
    this.cells = [];
  }

  begin() {
    this.values = { position: [], normal: [], lift: [], colour: [] };
    this.cells = [];
  }

  /**
   * A polygon, every corner of which can be seen from the first.
   * @param {Vector[]} corners
   * @param {Finish} finish
   */
  add(corners, { colour, opacity = 1, cell = -1, normal = [0, 0, 0], lifts }) {
    const shade = [...channels(colour), opacity];
    for (let second = 1; second + 1 < corners.length; second++) {
      for (const corner of [0, second, second + 1]) {
        this.values.position.push(...corners[corner]);
        this.values.normal.push(...normal);
        this.values.lift.push(...(lifts ? lifts[corner] : [0, 0, 0]));
        this.values.colour.push(...shade);
      }
      this.cells.push(cell);
    }
  }

  finish() {
    this.mesh.geometry.dispose();
    this.mesh.geometry = new THREE.BufferGeometry();
    for (const [name, values] of Object.entries(this.values)) {
      this.mesh.geometry.setAttribute(name, new THREE.Float32BufferAttribute(values, name === 'colour' ? 4 : 3));
    }
  }
}

export class Surfaces {
  /** @param {import('./theme.js').Theme} theme */
  constructor(theme) {
    this.theme = theme;
    this.faces = new Triangles({ transparent: true, side: THREE.FrontSide });
    this.solid = new Triangles({ transparent: false, side: THREE.FrontSide });
    this.flat = new Triangles({ transparent: true, side: THREE.DoubleSide });
    this.glass = new Triangles({ transparent: true, side: THREE.FrontSide });
    this.all = [this.faces, this.solid, this.flat, this.glass];
    this.all.forEach(({ mesh }, order) => { mesh.renderOrder = order; });
  }

  /**
   * @param {import('./space.js').Space} space
   * @param {import('./scene.js').CellScene} scene
   * @param {number[]} layers From the back to the front.
   * @param {number} fade How many of those in front are faded.
   */
  build(space, scene, layers, fade) {
    this.all.forEach((triangles) => triangles.begin());
    this.addFaces(space);
    layers.forEach((layer, depth) => {
      const faded = depth >= layers.length - fade;
      for (const [cell, place] of space.places) {
        if (place[2] === layer && scene.stones[cell]) {
          this.addStone(space, scene, cell, place, faded);
        } else if (place[2] === layer && !faded) {
          this.addEmptyCell(space, scene, cell, place);
        }
      }
      this.addRim(space, layer, faded ? 0.15 : 1);
    });
    this.all.forEach((triangles) => triangles.finish());
  }

  /**
   * The walls of the box face inwards, so only those behind the board are seen.
   * @param {import('./space.js').Space} space
   */
  addFaces(space) {
    space.axes.forEach(({ owner }, axis) => {
      const [one, other] = [1 << (axis + 1) % 3, 1 << (axis + 2) % 3];
      const colour = owner ? this.theme.colour(owner) : this.theme.palette.grid;
      // Layers that are pulled apart have coloured rims and cells instead.
      const opacity = (owner ? 0.22 : 0.08) * Math.max(0, 1 - space.explode);
      const low = [0, one, one | other, other];
      for (const corners of [low, low.map((corner) => corner | 1 << axis).reverse()]) {
        this.faces.add(corners.map((corner) => space.locate(space.corner(corner))), { colour, opacity });
      }
    });
  }

  /**
   * @param {import('./space.js').Space} space
   * @param {number} layer
   * @param {number} strength
   */
  addRim(space, layer, strength) {
    const opacity = strength * Math.min(1, space.explode);
    /** @type {(corner: number, margin: number) => Vector} */
    const at = (corner, margin) => space.locate([
      corner & 1 ? space.extents[0] - 1 + margin : -margin,
      corner & 2 ? space.extents[1] - 1 + margin : -margin,
      layer]);
    for (const [axis, from, to] of [[0, 0, 2], [0, 1, 3], [1, 0, 1], [1, 2, 3]]) {
      const { owner } = space.axes[axis];
      const colour = owner ? this.theme.colour(owner) : this.theme.palette.grid;
      this.flat.add([at(from, 0.66), at(to, 0.66), at(to, 0.8), at(from, 0.8)], { colour, opacity });
    }
  }

  /**
   * @param {import('./space.js').Space} space
   * @param {import('./scene.js').CellScene} scene
   * @param {number} cell
   * @param {number[]} place
   */
  addEmptyCell(space, scene, cell, [down, across, layer]) {
    const { palette } = this.theme;
    const [x, y] = space.tile.centre(across, down);
    const size = 0.3 + 0.6 * Math.min(1, space.explode);
    const reach = scene.reached.get(cell);
    const grey = blend(palette.cell, palette.grid, 0.55);
    const owner = (layer === 0 || layer === space.extents[2] - 1) && space.axes[2].owner;
    const plain = owner ? blend(grey, this.theme.colour(owner), 0.3) : grey;
    const tint = reach && (reach.farSide ? palette.accent : this.theme.colour(reach.player));
    this.flat.add(space.tile.corners.map(([u, v]) => space.inLayer([x + size * u, y + size * v], layer)),
      { colour: tint || plain, opacity: tint ? 0.5 : 0.72, cell });
  }

  /**
   * @param {import('./space.js').Space} space
   * @param {import('./scene.js').CellScene} scene
   * @param {number} cell
   * @param {number[]} place
   * @param {boolean} inFadedLayer
   */
  addStone(space, scene, cell, place, inFadedLayer) {
    const player = scene.stones[cell];
    const outlined = scene.outlined.has(cell);
    const faded = inFadedLayer || (scene.faded(player) && !outlined);
    const colour = this.theme.colour(player);
    const edge = outlined ? this.theme.palette.ink : blend(colour, '#000000', 0.22);
    const centre = space.locate(place);
    // Cells meet exactly in the closed board, and shrink a little to leave the layers in sight.
    const size = 1 - 0.24 * Math.min(1, space.explode);
    for (const facet of space.shape.facets) {
      const corners = facet.map((vertex) => along(centre, space.shape.vertices[vertex], size));
      const normal = unit(cross(along(corners[1], corners[0], -1), along(corners[2], corners[0], -1)));
      if (faded) {
        this.glass.add(corners, { colour, normal, opacity: 0.1 });
        continue;
      }
      const middle = corners.reduce((sum, corner) => along(sum, corner, 1 / corners.length), [0, 0, 0]);
      const inner = corners.map((corner) => along(corner, along(middle, corner, -1), outlined ? 0.13 : 0.06));
      this.solid.add(inner, { colour, normal, cell });
      for (const i of upTo(corners.length)) {
        const j = (i + 1) % corners.length;
        this.solid.add([corners[i], corners[j], inner[j], inner[i]], { colour: edge, normal, cell });
      }
    }
    if (!faded) {
      this.addSymbol(space, player, centre, size);
    }
  }

  /**
   * @param {import('./space.js').Space} space
   * @param {number} player
   * @param {Vector} centre
   * @param {number} size
   */
  addSymbol(space, player, centre, size) {
    const front = size * Math.max(...space.shape.vertices.map((vertex) => Math.hypot(...vertex)));
    const radius = 0.13 * space.pitch;
    const outline = this.theme.symbols[player - 1];
    /** @type {Vector[]} */
    const lifts = [[0, 0], ...outline, outline[0]].map(([x, y]) => [radius * x, -radius * y, front]);
    this.flat.add(lifts.map(() => centre), { colour: this.theme.inkOn(player), opacity: 0.9, lifts });
  }
}
