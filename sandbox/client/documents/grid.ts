export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 } as const;
export const GRID_DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
  ILLEGAL: 6,
} as const;

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
}

/** The length in spaces of a move along up to three axes. */
function withDiagonals(rule: number, axes: number[]): number {
  const [long = 0, middle = 0, short = 0] = axes.map(Math.abs).sort((a, b) => b - a);
  const extra = middle / 2 + short / 4;
  switch (rule) {
    case GRID_DIAGONALS.EQUIDISTANT:
      return long;
    case GRID_DIAGONALS.EXACT:
      return long + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short;
    case GRID_DIAGONALS.APPROXIMATE:
      return long + extra;
    case GRID_DIAGONALS.ALTERNATING_1:
      return long + Math.floor(extra);
    case GRID_DIAGONALS.ALTERNATING_2:
      return long + Math.floor(extra + 0.5);
    default:
      return long + middle + short;
  }
}

function hexSteps(along: number, across: number): number {
  const r = across / (Math.sqrt(3) / 2);
  const q = along - r / 2;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export class Grid implements GridData {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare diagonals: number;

  constructor(data: GridData) {
    Object.assign(this, data);
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type >= GRID_TYPES.HEXODDR;
  }

  get columns(): boolean {
    return this.type >= GRID_TYPES.HEXODDQ;
  }

  get sizeX(): number {
    return this.columns ? (this.size * 2) / Math.sqrt(3) : this.size;
  }

  get sizeY(): number {
    return this.isHexagonal && !this.columns ? (this.size * 2) / Math.sqrt(3) : this.size;
  }

  /** The centre of the space that a point is in. */
  getCenterPoint({ x, y }: Point): Point {
    if (this.isGridless) return { x, y };
    if (this.isHexagonal) throw new Error("The sandbox does not implement getCenterPoint on hexes");
    const centre = (pixels: number): number => (Math.floor(pixels / this.size) + 0.5) * this.size;
    return { x: centre(x), y: centre(y) };
  }

  /** Ignores walls and the edges of tokens. */
  measurePath(points: Point[]): { distance: number; spaces: number; euclidean: number } {
    const total = { distance: 0, spaces: 0, euclidean: 0 };
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index] as Point;
      const [x, y] = [(to.x - from.x) / this.size, (to.y - from.y) / this.size];
      const z = ((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
      const axes = this.isHexagonal ? [this.columns ? hexSteps(y, x) : hexSteps(x, y), z] : [x, y, z];
      const straight = Math.hypot(x, y, z);
      total.distance += (this.isGridless ? straight : withDiagonals(this.diagonals, axes)) * this.distance;
      total.spaces += this.isGridless ? 0 : Math.round(withDiagonals(GRID_DIAGONALS.EQUIDISTANT, axes));
      total.euclidean += straight * this.distance;
    }
    return total;
  }
}
