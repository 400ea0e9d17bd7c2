import type { Options } from "../engine/protocol";
import cellar from "../samples/cellar.txt";
import foundry from "../samples/foundry.txt";
import labyrinth from "../samples/labyrinth.txt";
import marsh from "../samples/marsh.txt";

export interface Sample {
  name: string;
  about: string;
  text: string;
  options: Options;
}

const keep = [
  "S...#.......H.......#......",
  "....#.......H..mmm..#......",
  "....#...#...#..mmm..#..##..",
  "....#...#...H..mmm..%..#...",
  "........#...H.......#..#...",
  "HH%%HHHH#...H...#...#..#.##",
  "........#...H...#...#..#...",
  "..~~~...#.......#......#...",
  ".~~~~~..HHHH%HHHH######H##.",
  ".~~~~~..........H......#...",
  "..~~~...mmm.....H..~~..#...",
  "........mmm.....%..~~..%.mm",
  "..###...........H......H.mm",
  "....#...........H......H..E",
].join("\n");

const terrain = { format: "chars", costs: '{"m": 3, "~": 8}', strengths: '{"%": 2}' };

export const SAMPLES: readonly [Sample, ...Sample[]] = [
  { name: "The keep", about: "Some of everything", text: keep, options: { ...terrain, k: "2" } },
  { name: "The cellar", about: "A plain maze", text: cellar, options: { k: "1" } },
  { name: "The foundry", about: "Hard walls, two goals", text: foundry, options: { k: "2" } },
  { name: "The labyrinth", about: "Thin walls", text: labyrinth, options: { k: "2" } },
  {
    name: "The marsh",
    about: "Costs, octile moves",
    text: marsh,
    options: { ...terrain, moves: "octile", k: "2" },
  },
];
