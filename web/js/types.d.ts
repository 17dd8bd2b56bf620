// Written from src/api by `TYPES=overwrite cargo test --lib api`.

export type Batch = { puzzles: Array<Listed>, notes: Array<string>, };

export type Board = { name: string, rule: string, slots: Array<Slot>, numerals: Array<string>, } & ({ "kind": "grid", size: number, sums: Array<Sum>, } | { "kind": "alphametic", columns: number, carries: Array<Mark>, rows: Array<Row>, lines: Array<Array<Array<Mark>>>, });

export type CaseRow = {
/**
 * From 1, among all the rows of its table.
 */
number: number, rows: number, cells: [string, string, string], };

export type Change = { at: string, struck?: Array<number>, digit?: number | null, };

export type Choices = { themes: Array<string>,
/**
 * The code and the English name of each language of doubly true sums.
 */
languages: Array<[string, string]>,
/**
 * The easiest first.
 */
techniques: Array<string>, };

export type Course = { lessons: Array<Listing>, };

export type ErrorKind = "input" | "damaged" | "too-long" | "limit" | "options" | "no-solution" | "unfair" | "unmet" | "stopped" | "move" | "system";

export type Exercise = { reading: Reading,
/**
 * For the key of a printed lesson.
 */
answer: string, };

export type FileText = { text: string, note: string | null, };

export type Focus = { slots: Array<number>, columns: Array<number>, sums: Array<number>, };

export type Frame = { text: string,
/**
 * How many tables it stands inside.
 */
depth: number, focus: Focus,
/**
 * The squares that differ from the frame before.
 */
changes: Array<[number, Square]>,
/**
 * The step that it belongs to, from 1.
 */
step: number,
/**
 * The lesson that teaches its technique.
 */
lesson?: string,
/**
 * Of the table that follows.
 */
headings?: [string, string, string], case?: CaseRow, };

export type Hint = { mistake: boolean, look: string,
/**
 * Where the move is.
 */
focus: Focus, lines: Array<Frame>,
/**
 * The lesson that teaches how the move is found.
 */
lesson: string | null, changed: Array<number>, result: string,
/**
 * The game once the move is made.
 */
after: Save, };

export type Lesson = {
/**
 * In paragraphs.
 */
idea: Array<string>, example: Reading, walk: Walk, exercises: Array<Exercise>, };

export type Level = "easy" | "medium" | "hard" | "expert";

export type Listed = { grade: number,
/**
 * What was done to a setter's phrase.
 */
change: string | null, puzzle: string, title: string | null, notes: Array<string>, equations: Array<string>, board: Board, squares: Array<Square>, level?: Level, };

export type ListedSet = { numbers: Array<number>, fits: boolean, };

export type Listing = { id: string, unit: string, title: string,
/**
 * The guided one, then those for practice.
 */
puzzles: Array<string>, };

export type Mark = { column?: number, slot?: number, digit?: string, sign?: string, };

export type NearReading = { words: string, puzzle: string, };

export type Printed = { "pdf": string } | { "docx": string };

export type Reading = { puzzle: string, title: string | null, notes: Array<string>, equations: Array<string>, board: Board, squares: Array<Square>, level?: Level, };

export type Refused = { kind: ErrorKind, message: string, help: string | null, line: number | null, column: number | null,
/**
 * The fault is in a puzzle's text, which the editor can mend.
 */
editable: boolean, };

export type Replies = { decode: FileText, open: State, new: State, daily: State, play: State, hint: State, check: Standing, sets: Sets, read: Reading, solve: Solutions, explain: Walk, course: Course, lesson: Lesson, themes: Choices, make: Batch, compose: Batch, print: Printed, };

export type Role = "cell" | "letter" | "blank" | "carry";

export type Row = { marks: Array<Mark>, rule: [number, number] | null,
/**
 * What proofs call its numbers; empty if they go by their letters.
 */
name: string, };

export type Save = { format: string, version: number,
/**
 * Text that `solve` reads.
 */
puzzle: string, title: string | null, level: Level | null, grade?: number, seconds: number, hints: number,
/**
 * The solution has been shown.
 */
revealed: boolean,
/**
 * The moves that showed it. The first release kept no such list.
 */
reveals?: Array<number>, moves: Array<Array<Change>>,
/**
 * How many of the last moves are undone.
 */
undone: number,
/**
 * How many moves were done when the latest guess began.
 */
checkpoint: number | null,
/**
 * The same for the guesses that it stands inside, the first of them first.
 */
outer_checkpoints?: Array<number>, };

export type Sets = { all: number, fitting: number, sets: Array<ListedSet>, };

export type Shown = { text: string, digits: Array<number>, };

export type Slot = { role: Role, name: string, label: string,
/**
 * What proofs call it, where the board does not show that anyway.
 */
tag: string | null, options: Array<number>, given: boolean, };

export type Solutions = { verdict: string, near: string, readings: Array<NearReading>, solutions: Array<Shown>,
/**
 * What is known so far, if the search did not finish: `at least 7 solutions`.
 */
so_far: string | null, };

export type Square = { digit: number | null, candidates: Array<number>,
/**
 * Left out of a picture, and null in a game where there is none.
 */
fault?: string | null, guessed?: boolean, };

export type Standing = { wrong: Array<number>, text: string, };

export type State = { game: Save, board: Board, squares: Array<Square>, sums: Array<boolean | null>, full: boolean, solved: boolean,
/**
 * It is solved with digits that were shown.
 */
shown: boolean,
/**
 * How many guesses are open.
 */
guesses: number, sets: string | null, phrase: string | null, link: string, hint?: Hint, };

export type Sum = { name: string, cells: Array<number>, signs: Array<string>, total: string, };

export type Walk = { level: Level | null, grade: number | null, preface: string | null, conclusion: string, squares: Array<Square>, frames: Array<Frame>, };
