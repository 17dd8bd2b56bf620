//! The predicates that programs call on, which both SWI-Prolog and GNU Prolog lack.

pub(super) const ROOT: &str = "\
% root(Degree, Expression, Root): the root is exact. It is found by halving.
root(Degree, Expression, Root) :- N is Expression, N >= 0, root(Degree, N, 0, N, Root).

root(Degree, N, Root, Root, Root) :- !, ( Degree =:= 2 -> Root * Root =:= N ; Root * Root * Root =:= N ).
root(Degree, N, Low, High, Root) :-
    Middle is High - (High - Low) // 2,
    ( Degree =:= 2 -> Most is N // Middle ; Most is N // Middle // Middle ),
    ( Middle =< Most -> root(Degree, N, Middle, High, Root)
    ; Below is Middle - 1, root(Degree, N, Low, Below, Root)
    ).
";

pub(super) const PRIME: &str = "\
prime(Expression) :- N is Expression, N > 1, no_factor(N, 2).

no_factor(N, From) :- From * From > N, !.
no_factor(N, From) :- N mod From =\\= 0, Next is From + 1, no_factor(N, Next).
";

pub(super) const TILE_LEFT: &str = "\
% The bank has more of this tile than have been used.
tile_left(Tile, Used) :- tiles(Tiles), times(Tile, Tiles, There), times(Tile, Used, Gone), Gone < There.

times(Tile, List, Times) :- findall(Tile, member(Tile, List), Found), length(Found, Times).
";

pub(crate) const SHOW: &str = "\
% write/1, since print/1 would put quotes round a name.
show([]) :- nl.
show([Name-Value|Rest]) :-
    write(Name), write('='), write(Value),
    ( Rest == [] -> true ; write(' ') ),
    show(Rest).
";

pub(super) const ROW: &str = "\
row([]) :- nl.
row([Item|Rest]) :- write(Item), row(Rest).
";

pub(super) const UTF_8: &str = "\
% SWI-Prolog would otherwise take the encoding from the locale.
:- if(current_prolog_flag(dialect, swi)).
:- encoding(utf8).
:- set_stream(user_output, encoding(utf8)).
:- endif.
";

pub(super) const NEEDS_UNBOUNDED: &str = "\
main :- current_prolog_flag(bounded, true), !,
    write(user_error, 'This program needs unbounded integers: use SWI-Prolog.\\n'), halt(2).
";

pub(super) const MAIN: &str = "\
main :- go, halt.

% Without this line, the file loads and waits for you to type: go.
:- initialization(main).
";
