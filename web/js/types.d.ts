// Written from crates/page by `TYPES=overwrite cargo test -p sumsmith-page`.

export type Action = "write" | "write-on" | "strike" | "bring-back" | "erase" | "guess" | "try" | "go-back";

export type Batch = { puzzles: Array<Listed>, notes: Array<string>, };

export type Board = {
/**
 * The kind that `new` makes, or the nearest to it.
 */
kind: string,
/**
 * The side of a grid.
 */
size: number | null, base: number, rule: string, slots: Array<Slot>, style: Style, columns: number, rows: Array<DrawnRow>,
/**
 * The boxes above a sum.
 */
carries: Array<BoardMark>,
/**
 * What stands beside the rows, or in place of them.
 */
statements: Array<Statement>, sums: Array<Sum>, bank: Array<number> | null, };

export type BoardMark = { column: number, } & ({ "kind": "slot", slot: number, } | { "kind": "digits", text: string, } | { "kind": "sign", text: string, } | { "kind": "words", text: string, } | { "kind": "given", text: string, } | { "kind": "total", text: string, sum: number | null, });

export type CaseCells = {
/**
 * From 1, among all the rows of its table.
 */
number: number, rows: number, cells: [string, string, string], };

export type Change = { at: string, struck?: Array<number>, digit?: number | null, notes?: Array<number>,
/**
 * The value was shown, and is not the player's own.
 */
shown?: boolean, };

export type Choice = { id: string, name: string, };

export type Choices = {
/**
 * Those of the page's language first.
 */
themes: Array<Choice>,
/**
 * The codes of the languages of doubly true sums.
 */
languages: Array<string>,
/**
 * The easiest first.
 */
techniques: Array<Choice>, };

export type Course = { lessons: Array<Listing>, };

export type DrawnRow = { marks: Array<BoardMark>, rule: [number, number] | null,
/**
 * What proofs call its numbers, if they do not go by their letters.
 */
names: Array<string>, };

export type ErrorKind = "input" | "damaged" | "too-long" | "limit" | "options" | "no-solution" | "unfair" | "unmet" | "stopped" | "move" | "system";

export type Exercise = { reading: Reading,
/**
 * For the key of a printed lesson.
 */
answer: Array<number>, };

export type FileText = { text: string,
/**
 * The puzzles of a list, or the one of a saved game. Any other file has none.
 */
puzzles: Array<string>, };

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
headings?: [string, string, string], case?: CaseCells, };

export type Hint = { mistake: boolean,
/**
 * It is in a coach's voice, which points to boxes and does not name them.
 */
coached: boolean, look: string,
/**
 * Where the move is.
 */
focus: Focus,
/**
 * What the guide of a lesson asks for.
 */
task: Task | null, frames: Array<Frame>,
/**
 * The lesson that teaches how the move is found.
 */
lesson: string | null, changed: Array<number>, result: string,
/**
 * The game once the move is made.
 */
after: Save, };

export type Languages = { languages: Array<string>, };

export type Lesson = {
/**
 * In paragraphs.
 */
idea: Array<string>, example: Reading, walk: Walk, exercises: Array<Exercise>, };

export type Level = "easy" | "medium" | "hard" | "expert";

export type Listed = { reading: Reading, level: Level, grade: number,
/**
 * What was done to a setter's phrase.
 */
change: string | null, };

export type ListedSet = { numbers: Array<number>, fits: boolean, };

export type Listing = { id: string,
/**
 * The same number for the lessons of one unit.
 */
unit: number, unit_title: string, title: string,
/**
 * The guided one, then those for practice.
 */
puzzles: Array<string>, };

export type NearReading = { words: string, puzzle: string, };

export type Piece = string | { variable: string, variants: { [key in string]: Array<Piece> }, otherwise: Array<Piece>, } | { variable: string, };

export type Printed = {
/**
 * In base64. Only `Pages` gives more than one.
 */
files: Array<string>, };

export type Reading = { puzzle: string, title: string | null, notes: Array<string>, equations: Array<string>,
/**
 * The rules that others of its sort do not have, and its question.
 */
special_rule: string, board: Board, squares: Array<Square>, };

export type Refused = { kind: ErrorKind, message: string, help: string | null, line: number | null, column: number | null,
/**
 * The fault is in a puzzle's text, which the editor can mend.
 */
editable: boolean,
/**
 * What was read of a text, if the rest of it was not understood.
 */
reading: string | null,
/**
 * The file may be text in some other encoding.
 */
needs_encoding: boolean, };

export type Replies = { languages: Languages, words: Words, decode: FileText, open: State, new: State, daily: State, play: State, hint: State, check: Standing, sets: Sets, read: Reading, solve: Solutions, explain: Walk, course: Course, lesson: Lesson, choices: Choices, make: Batch, compose: Batch, print: Printed, };

export type Role = "letter" | "blank" | "cell" | "number" | "named" | "sign" | "carry";

export type Save = { format: string, version: number,
/**
 * Text that `solve` reads.
 */
puzzle: string, title: string | null, level: Level | null, grade: number | null, seconds: number, hints: number,
/**
 * How many moves stood at each hint that is counted, so that none is counted twice.
 */
hinted_at: Array<number>,
/**
 * The solution has been shown at some time.
 */
revealed: boolean, moves: Array<Array<Change>>,
/**
 * How many of the last moves are undone.
 */
undone: number,
/**
 * How many moves stood when each open guess began, the first guess first.
 */
guesses: Array<number>,
/**
 * The same for the guesses that have been undone, which Redo opens again. The last opens first.
 */
undone_guesses: Array<number>, };

export type Sets = { signs: Array<string>, total: string, all: number, fitting: number, sets: Array<ListedSet>, };

export type Shown = { text: string,
/**
 * For each slot, carries included.
 */
values: Array<number>,
/**
 * What it spells.
 */
remarks: Array<string>, };

export type Slot = { role: Role, name: string, label: string,
/**
 * What proofs call it, where the board does not show that anyway.
 */
tag: string | null,
/**
 * None for a whole number.
 */
options: Array<number>, given: boolean, };

export type Solutions = {
/**
 * The answer to what is asked, which leads.
 */
answer: string | null,
/**
 * How many solutions there are, as far as is known.
 */
verdict: string,
/**
 * More time would not change it.
 */
is_complete: boolean, readings: Array<NearReading>, solutions: Array<Shown>, };

export type Square = { digit: number | null, candidates: Array<number>, notes?: Array<number>, fault?: string, guessed?: boolean, };

export type Standing = { wrong: Array<number>, text: string, };

export type State = { game: Save, board: Board, squares: Array<Square>,
/**
 * Whether each sum holds, once it is filled.
 */
sums: Array<boolean | null>, full: boolean, solved: boolean,
/**
 * It is solved with digits that were shown.
 */
shown: boolean,
/**
 * The highest grade at which puzzles like it can be made.
 */
top_grade: number, sets: string | null, phrase: string | null, link: string, hint?: Hint, };

export type Statement = {
/**
 * A line may break between words.
 */
words: Array<Array<BoardMark>>, sum: number | null, };

export type Style = "columns" | "cells" | "bricks" | "circles";

export type Sum = { name: string,
/**
 * The row and column of each of its marks.
 */
places: Array<[number, number]>, slots: Array<number>, has_sets: boolean, };

export type Task = { do: Action, slot: number,
/**
 * What to tap. It is empty where that is for the player to work out.
 */
values: Array<number>, };

export type Walk = { level: Level | null, grade: number | null,
/**
 * It is in a coach's voice, which points to boxes and does not name them.
 */
coached: boolean, preface: string | null, conclusion: string, squares: Array<Square>, frames: Array<Frame>, };

export type Words = { messages: { [key in string]: Array<Piece> }, };
