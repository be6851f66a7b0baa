// What render/web/data.c writes. Players count from 1, and cells go by name.

type Vector = [number, number, number];
type Point = [number, number];

interface Palette {
  dark: boolean;
  ground: string;
  ink: string;
  muted: string;
  cell: string;
  grid: string;
  accent: string;
  players: string[];
  /** What reads best on each player's colour. */
  on_players: string[];
}

interface Look {
  /** For a light screen and for a dark one. */
  palettes: [Palette, Palette];
  /** Each player's symbol, at radius 1. */
  symbols: Point[][];
}

interface AxisData {
  name: string;
  /** What the command line calls it. */
  place: number;
  labels: string[];
  /** Who must join its two faces. */
  owner: number | null;
  /** With this axis down and each other across: the shift of a row, in half cells. */
  skews: number[];
}

interface BoardData {
  size: string;
  board: string;
  axes: AxisData[];
  cells: string[];
  /** To each neighbour: the axes that go up by one and down by one, as bits. */
  steps: [number, number][];
  goals: string[];
  /** A cell of any three axes, and a step along each. Null where cells have no shape. */
  solid: { vertices: Vector[]; facets: number[][]; axes: Vector[] } | null;
}

/** Why one player of a drawn game does not cross. */
interface Reach {
  reached: string[];
  stopped_by: string[];
  /** Stones that touch without being neighbours. */
  contacts: [string, string][];
}

interface Position {
  moves: number;
  stones: string[][];
  to_move: number | null;
  winner: number | null;
  connected: number[];
  chains: string[][];
  resigned: number[];
  sides_swapped: boolean;
  winning_cells: string[][];
  wall?: string[] | null;
  /** The move that led here. */
  last: { name: string; player: number; cell: string | null } | null;
  turn: { made: number; left: number; next: number[] };
  needs: (number | null)[];
  /** Each player's threats in words, for a bystander and for the player to move. */
  threats: string[];
  threats_for_mover: string[];
  /** Why the game was drawn or won by a wall. */
  reason: string;
  /** What the first player reaches on either side of a finished wall. */
  sides: string[][];
  draw?: Reach[];
  /** In a record. Without a parent, it follows the position before it. */
  parent?: number | null;
  comment?: string | null;
}

interface Camera {
  azimuth: number;
  elevation: number;
  explode: number;
}

interface RecordData {
  look: Look;
  board: BoardData;
  title: string | null;
  /** By seat: after swap-sides the first plays as player 2. */
  names: (string | null)[];
  source: string | null;
  record: string;
  camera: Partial<Camera>;
  focus: number;
  shown: number;
}
