// The part of three.js that the page uses. Debian's package brings no types for it.

declare module 'three' {
  export const DoubleSide: number;
  export const FrontSide: number;

  export class Vector3 {
    constructor(x?: number, y?: number, z?: number);
    set(x: number, y: number, z: number): this;
  }
  export class Vector2 {
    constructor(x: number, y: number);
  }
  export class Object3D {
    position: Vector3;
    up: Vector3;
    renderOrder: number;
    frustumCulled: boolean;
    add(...objects: Object3D[]): this;
    lookAt(x: number, y: number, z: number): void;
    updateMatrixWorld(): void;
  }
  export class Scene extends Object3D {}
  export class OrthographicCamera extends Object3D {
    left: number;
    right: number;
    top: number;
    bottom: number;
    near: number;
    far: number;
    updateProjectionMatrix(): void;
  }
  export class Float32BufferAttribute {
    constructor(values: number[], itemSize: number);
  }
  export class BufferGeometry {
    setAttribute(name: string, attribute: Float32BufferAttribute): this;
    dispose(): void;
  }
  export class ShaderMaterial {
    constructor(options: {
      vertexShader: string;
      fragmentShader: string;
      transparent: boolean;
      depthWrite: boolean;
      side: number;
    });
  }
  export class Mesh extends Object3D {
    constructor(geometry: BufferGeometry, material: ShaderMaterial);
    geometry: BufferGeometry;
  }
  export class Raycaster {
    setFromCamera(point: Vector2, camera: OrthographicCamera): void;
    intersectObjects(objects: Object3D[]): { object: Object3D; faceIndex: number }[];
  }
  export class WebGLRenderer {
    constructor(options: { antialias: boolean; alpha: boolean });
    domElement: HTMLCanvasElement;
    setPixelRatio(ratio: number): void;
    setSize(width: number, height: number, updateStyle: boolean): void;
    render(scene: Scene, camera: OrthographicCamera): void;
    dispose(): void;
    forceContextLoss(): void;
  }
}
