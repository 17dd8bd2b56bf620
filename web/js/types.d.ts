// Written from src/api by `TYPES=overwrite cargo test --lib api`.

export type Batch = { puzzles: Array<Reading>, notes: Array<string>, };

export type Board = { name: string, rule: string, slots: Array<Slot>, numerals: Array<string>, } & ({ "kind": "grid", size: number, sums: Array<Sum>, } | { "kind": "alphametic", columns: number, carries: Array<Mark>, rows: Array<Row>, lines: Array<Array<Array<Mark>>>, });

export type Change = { at: string, struck?: Array<number>, digit?: number | null, };

export type Choices = { themes: Array<string>,
/**
 * The code and the English name of each language of doubly true sums.
 */
languages: Array<[string, string]>, };

export type ErrorKind = "input" | "damaged" | "too-long" | "limit" | "options" | "no-solution" | "unfair" | "unmet" | "stopped" | "move" | "system";

export type FileText = { text: string, note: string | null, };

export type Focus = { slots: Array<number>, columns: Array<number>, sums: Array<number>, };

export type Frame = { text: string, depth: number, focus: Focus, changes: Array<[number, Square]>, };

export type Hint = { mistake: boolean, look: string, lines: Array<Line>, focus: Focus, changed: Array<number>, result: string, };

export type Level = "easy" | "medium" | "hard" | "expert";

export type Line = { text: string, depth: number, };

export type ListedSet = { numbers: Array<number>, fits: boolean, };

export type Mark = { column?: number, slot?: number, digit?: string, sign?: string, };

export type Printed = {
/**
 * In base64.
 */
pdf: string, };

export type Reading = { puzzle: string, title: string | null, notes: Array<string>, equations: Array<string>, board: Board, squares: Array<Square>, level?: Level, };

export type Refused = { kind: ErrorKind, message: string, help: string | null, line: number | null, column: number | null,
/**
 * The fault is in a puzzle's text, which the editor can mend.
 */
editable: boolean, };

export type Replies = { decode: FileText, open: State, new: State, daily: State, play: State, hint: State, check: Standing, sets: Sets, read: Reading, solve: Solutions, explain: Walk, themes: Choices, make: Batch, print: Printed, };

export type Role = "cell" | "letter" | "blank" | "carry";

export type Row = { marks: Array<Mark>, rule: [number, number] | null, };

export type Save = { format: string, version: number,
/**
 * Text that `solve` reads.
 */
puzzle: string, title: string | null, level: Level | null, seconds: number, hints: number,
/**
 * The solution has been shown.
 */
revealed: boolean, moves: Array<Array<Change>>,
/**
 * How many of the last moves are undone.
 */
undone: number,
/**
 * How many moves were done when the checkpoint was set.
 */
checkpoint: number | null, };

export type Sets = { all: number, fitting: number, sets: Array<ListedSet>, };

export type Shown = { text: string, digits: Array<number>, };

export type Slot = { role: Role, name: string, label: string, options: Array<number>, given: boolean, };

export type Solutions = { verdict: string, near: string, solutions: Array<Shown>, };

export type Square = { digit: number | null, candidates: Array<number>,
/**
 * Left out of a picture, and null in a game where there is none.
 */
fault?: string | null, guessed?: boolean, };

export type Standing = { wrong: Array<number>, text: string, };

export type State = { game: Save, board: Board, squares: Array<Square>, sums: Array<boolean | null>, full: boolean, solved: boolean, sets: string | null, phrase: string | null, link: string, hint?: Hint, };

export type Sum = { name: string, cells: Array<number>, signs: Array<string>, total: string, };

export type Walk = { level: Level | null, grade: number | null, preface: string | null, conclusion: string, squares: Array<Square>, frames: Array<Frame>, };
