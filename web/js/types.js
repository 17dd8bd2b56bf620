// What the engine sends. src/api writes each of these.

/**
 * @typedef {{ role: "cell" | "letter" | "blank" | "carry", name: string, label: string, options: number[], given: boolean }} Slot
 * @typedef {{ column?: number, slot?: number, digit?: string, sign?: string }} Mark
 * @typedef {{ name: string, cells: number[], signs: string[], total: string }} Sum
 * @typedef {{ name: string, rule: string, slots: Slot[], numerals: string[] }} AnyBoard
 * @typedef {AnyBoard & { kind: "grid", size: number, sums: Sum[] }} GridBoard
 * @typedef {AnyBoard & { kind: "alphametic", columns: number, carries: Mark[], lines: Mark[][][],
 *   rows: { marks: Mark[], rule: [number, number] | null }[] }} LetterBoard
 * @typedef {GridBoard | LetterBoard} Board
 * @typedef {{ digit: number | null, candidates: number[], fault?: string | null, guessed?: boolean }} Square
 * @typedef {{ slots?: number[], columns?: number[], sums?: number[] }} Focus
 */

/**
 * A saved game. The page only keeps its clock.
 * @typedef {{ puzzle: string, title: string | null, level: string | null, seconds: number, hints: number,
 *   revealed: boolean, moves: unknown[], undone: number, checkpoint: number | null }} Save
 */

/**
 * @typedef {{ do: string, slot?: number, digit?: number, sum?: number }} Move
 * @typedef {{ text: string, depth: number }} Line
 * @typedef {{ mistake: boolean, look: string, lines: Line[], focus: Focus, changed: number[], result: string }} Hint
 * @typedef {{ game: Save, board: Board, squares: Square[], sums: (boolean | null)[], full: boolean, solved: boolean,
 *   sets: string | null, phrase: string | null, link: string, hint?: Hint }} State
 * @typedef {{ puzzle: string, title: string | null, notes: string[], equations: string[],
 *   board: Board, squares: Square[], level?: string }} Reading
 * @typedef {Line & { focus: Focus, changes: [number, Square][] }} Frame
 * @typedef {{ kind: string, level?: string, [option: string]: unknown }} Recipe
 */

/**
 * The reply to each question.
 * @typedef {object} Replies
 * @property {{ text: string }} decode
 * @property {State} open
 * @property {State} new
 * @property {State} daily
 * @property {State} play
 * @property {State} hint
 * @property {{ wrong: number[], text: string }} check
 * @property {{ all: number, fitting: number, sets: { numbers: number[], fits: boolean }[] }} sets
 * @property {Reading} read
 * @property {{ verdict: string, near: string, solutions: { text: string, digits: number[] }[] }} solve
 * @property {{ level: string | null, preface: string | null, conclusion: string, squares: Square[], frames: Frame[] }} explain
 * @property {{ themes: string[] }} themes
 * @property {{ puzzles: Reading[], notes: string[] }} make
 * @property {{ pdf: string }} print
 */

export {};
