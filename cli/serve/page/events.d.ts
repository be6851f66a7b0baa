// What cli/serve/report.c, reviewer.c and learner.c write. Seats count from 0.

interface Preset {
  name: string;
  summary: string;
  size: string;
  players: number;
}

interface Welcome {
  role: 'seat' | 'host' | 'watch';
  levels: number;
  look: Look;
  presets?: Preset[];
}

interface Invitations {
  /** Only this machine can follow the links. */
  local: boolean;
  /** The watchers' link has no seat. */
  links: { seat: number | null; url: string; token: string; qr: string[] }[];
}

interface Seat {
  kind: string;
  name: string | null;
  level: number;
  player: number;
  away: boolean;
  time_left: number;
  out_of_time: boolean;
  wins: number;
}

/** Until a game is set up it has no positions, and no other field. */
interface Table {
  positions: number;
  preset: string | null;
  swap_rule: boolean;
  version: number;
  seats: Seat[];
  you: number | null;
  clock: string | null;
  paused: boolean;
  running: number | null;
  round: number;
  games: number;
  hinting: boolean;
  save_failed: boolean;
  notice: string;
  offer: { kind: 'rematch' | 'take-back'; version: number; seat: number; asks_you: boolean } | null;
  reviewed: boolean;
  /** Per cent done. */
  reviewing?: number;
  may_swap?: boolean;
  may_hint?: boolean;
  may_take_back?: boolean;
  hint?: { text: string; move: string };
}

interface Mistake {
  first: number;
  last: number;
  player: number;
  proved: boolean;
  verdict: string;
  refutation_text: string;
  better_text: string;
}

interface Review {
  summary: string;
  start_chances: (number | null)[] | null;
  moves: { chances: (number | null)[] | null; forced_winner: number | null }[];
  mistake_details: Mistake[];
  lines: { better: Position[]; refutation: Position[] }[];
}

interface Lesson {
  lessons: { name: string; title: string; grade: number; done: boolean; steps: number }[];
  lesson: number;
  step: number;
  stage: 'asking' | 'wrong' | 'right' | 'finished';
  task: string;
  feedback: string;
  player: number;
  may_swap: boolean;
  marked: string[];
  line: string[];
  solutions: string[];
  board: BoardData;
  position: Position;
}
