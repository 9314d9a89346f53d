export { PuzzlePlayer } from "./puzzle.js";
